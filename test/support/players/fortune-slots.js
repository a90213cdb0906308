export const player = {
  attributes: 'register="off"',
  move: (game) => game.addCredits(10),
  pause: (game) => game.spin(),
  finish: (game) => game.spin(),
  shaping: ['cost', '2'],
  cosmetic: ['topup', 'off'],
  bad: ['cost', '0'],
  config: { register: 'off' },
  monkey: {
    'player-name="Ana Lima" start-credits="3"': {
      methods: ['spin', 'spin', 'addCredits', 'signUp'],
      attributes: { cost: ['2', '0'], prize: ['7'], topup: ['on', 'off'] },
    },
  },
};
