export const rounds = {
  'each circle has a name, and each try an answer': {
    html: '<color-guess seed="table"></color-guess>',
    steps: [
      ['Tab', '( 173 , 205 , 138 ) tool bar medium vivid red push button.'],
      ['Return', 'medium vivid red. Not that one. Try again!'],
      ['Right', 'medium greyish orange push button.'],
      ['Return', 'medium greyish orange. Not that one. Try again!'],
      ['Right', 'dark vivid purple push button.'],
      ['Right', 'medium vivid turquoise push button.'],
      ['Right', 'light soft lime push button.'],
      ['Return', 'light soft lime. That’s it!'],
      ['Tab', 'Next colour push button.'],
      [
        'Return',
        'Find the colour (170, 39, 143). Pick a colour.',
        ['( 170 , 39 , 143 ) tool bar medium soft green push button.'],
      ],
    ],
  },
};
