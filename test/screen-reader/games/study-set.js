export const rounds = {
  'a game is chosen from the shelf and played': {
    html: '<study-set seed="table" games="quick-quiz"><table><tr><td>dog</td><td>perro</td></tr><tr><td>cat</td><td>gato</td></tr></table></study-set>',
    steps: [
      ['Tab', 'Study Set panel. List with 1 item. Quick Quiz Test Next push button.'],
      [
        'Return',
        'cat tool bar perro push button.',
        ['leaving panel.', 'Study Set panel.', 'Quick Quiz panel.'],
      ],
      ['1', 'Next push button. One to remember. The answer is: gato.'],
      ['Return', 'dog tool bar gato push button. Choose the answer.'],
      [
        '1',
        'Keep practising! 0 of 2 right the first time. Grade 0%.',
        [
          'Quick Quiz panel.',
          'One to remember. The answer is: perro.',
          'Keep practising! panel. Practise the misses (2) push button.',
        ],
      ],
    ],
  },
};
