export const player = {
  attributes: 'duration="1000"',
  move: (game) => game.spin(),
  pause: (game) => game.spin(),
  finish: (game) => game.spin(),
  shaping: ['remove-winner', 'on'],
  cosmetic: ['slices', 'equal'],
  bad: ['duration', 'slow'],
  config: { duration: 1000 },
  monkey: {
    'duration="1000"': {
      methods: ['spin', 'spin', 'spin', 'signUp'],
      attributes: { slices: ['equal', 'x'], duration: ['0', '2000'], 'remove-winner': ['on'] },
    },
  },
};
