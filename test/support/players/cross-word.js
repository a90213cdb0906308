function solve(game) {
  game.next();
  for (const [word, { prompt }] of game.state.words.entries()) {
    game.enter(word, game.report.items.find((item) => item.prompt === prompt.text).answer);
  }
}

export const player = {
  attributes: 'words="3"',
  move: (game) => game.enter(0, 'x'),
  finish: solve,
  keys: ['x'],
  spareKey: 'F2',
  shaping: ['words', '4'],
  cosmetic: ['speak', ''],
  bad: ['direction', 'sideways'],
  config: { words: 3 },
  monkey: {
    'words="2"': {
      methods: [
        'enter',
        (game) => game.enter(0, 'so'),
        'check',
        'reveal',
        'reveal',
        'next',
        'practise',
      ],
      attributes: { words: ['2', '3', '1'], direction: ['both', 'backward'] },
    },
  },
};
