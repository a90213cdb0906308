const wrongCircle = ({ colors, target }) => colors.findIndex((color) => `${color}` !== `${target}`);

export const player = {
  attributes: '',
  move: (game) => game.guess(wrongCircle(game.state)),
  finish(game) {
    if (game.state.phase === 'over') game.next();
    for (const index of game.state.colors.keys()) game.guess(index);
  },
  shaping: ['choices', '4'],
  cosmetic: ['format', 'hex'],
  bad: ['choices', '1e9'],
  config: { choices: '3' },
  monkey: {
    'tries="2"': {
      methods: ['guess', 'guess', 'next'],
      attributes: {
        choices: ['3', '12', '1'],
        format: ['hex', 'hsl'],
        hints: ['', 'off'],
        colors: ['red, teal, #123', ''],
      },
    },
  },
};
