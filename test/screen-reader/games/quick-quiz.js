export const rounds = {
  'the question is read with its choices, and a miss with the right answer': {
    html: '<quick-quiz seed="table"><table><tr><td>dog</td><td>perro</td></tr><tr><td>cat</td><td>gato</td></tr><tr><td>sun</td><td>sol</td></tr></table></quick-quiz>',
    steps: [['Tab', ''], ['Right', ''], ['Return', ''], ['Return', ''], ['1', '']],
  },
};
