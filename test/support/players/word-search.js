const STEPS = [
  [0, 1],
  [1, 0],
];

/** The first and last cells of a word in an easy grid. */
export function lineOf({ cells }, word) {
  const letters = [...word.toUpperCase()];
  const last = letters.length - 1;
  for (const [row, line] of cells.entries()) {
    for (const column of line.keys()) {
      for (const [down, across] of STEPS) {
        const cellAt = (at) => [row + at * down, column + at * across];
        const letterAt = ([y, x]) => cells[y]?.[x];
        if (letters.every((letter, at) => letterAt(cellAt(at)) === letter))
          return [cellAt(0), cellAt(last)];
      }
    }
  }
  return [];
}

function findOne(game) {
  const word = game.state.words.find(({ mark }) => !mark);
  return game.mark(...lineOf(game.state, word?.answer ?? '?'));
}

export const player = {
  attributes: 'words="3"',
  move: findOne,
  finish(game) {
    game.next();
    while (findOne(game));
  },
  // With the seed "table", these mark luna.
  keys: [
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'Space',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'Space',
  ],
  shaping: ['words', '4'],
  cosmetic: ['speak', ''],
  bad: ['directions', 'up'],
  config: { words: 3 },
  monkey: {
    'words="2"': {
      methods: ['mark', findOne, findOne, 'reveal', 'next', 'practise'],
      attributes: { words: ['2', '3', '1'], directions: ['all', 'easy'], clues: ['', 'off'] },
    },
  },
};
