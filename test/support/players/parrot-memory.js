import { until } from '../waiting.js';

async function solveBoard(game) {
  const isDown = (index) => game.state.cards[index].status === 'down';
  const upCount = () => game.state.cards.filter(({ status }) => status === 'up').length;
  if (game.state.phase !== 'playing') game.deal(4);
  for (let skip = 0; game.state.phase === 'playing'; skip++) {
    await until(() => upCount() < 2);
    const down = () => [...game.state.cards.keys()].filter(isDown);
    if (upCount() === 0) game.flip(down()[0]);
    game.flip(down()[skip % down().length]);
  }
}

export const player = {
  attributes: 'cards="4"',
  move: (game) => game.flip(game.state.cards.findIndex(({ status }) => status === 'down')),
  // With the seed "table", these two cards differ.
  pause: (game) => game.flip(0) && game.flip(1),
  finish: solveBoard,
  shaping: ['cards', '6'],
  cosmetic: ['flip-delay', '500'],
  bad: ['flip-delay', 'slow'],
  config: { cards: 4 },
  monkey: {
    'cards="4"': {
      methods: ['flip', 'flip', 'flip', 'flip', 'deal'],
      attributes: {
        cards: ['4', '6', '7'],
        'flip-delay': ['0', '300', '-1'],
        players: ['2', 'a, b, c', '9'],
        draw: ['cycle', 'random'],
      },
    },
  },
};
