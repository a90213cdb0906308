export const rounds = {
  'a game is chosen from the shelf, and left again': {
    html: '<study-set seed="table" games="quick-quiz"><table><tr><td>dog</td><td>perro</td></tr><tr><td>cat</td><td>gato</td></tr></table></study-set>',
    steps: [['Tab', ''], ['Return', ''], ['1',''], ['Return',''], ['1',''], ['Tab',''], ['Tab',''], ['Return', '']],
  },
};
