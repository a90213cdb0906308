export const rounds = {
  'the question is read with its choices, and a miss with the right answer': {
    html: '<quick-quiz seed="table"><table><tr><td>dog</td><td>perro</td></tr><tr><td>cat</td><td>gato</td></tr><tr><td>sun</td><td>sol</td></tr></table></quick-quiz>',
    steps: [
      ['Tab', 'cat tool bar gato push button.'],
      ['Right', 'sol push button.'],
      ['Return', 'Next push button. One to remember. The answer is: gato.'],
      ['Return', 'dog tool bar perro push button. Choose the answer.'],
      ['1', 'Next push button. Right!'],
    ],
  },
};
