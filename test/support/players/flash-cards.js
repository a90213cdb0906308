export const player = {
  attributes: '',
  move: (game) => game.turn(),
  finish(game) {
    game.turn();
    return game.rate('good');
  },
  shaping: ['direction', 'backward'],
  cosmetic: ['speak', ''],
  bad: ['direction', 'sideways'],
  config: { direction: 'backward' },
  monkey: {
    'direction="both"': {
      methods: [
        'turn',
        'turn',
        'rate',
        (game) => game.rate('good'),
        (game) => game.rate('again'),
        'next',
        'practise',
        'stopPractice',
      ],
      attributes: { speak: ['', 'off'] },
    },
  },
};
