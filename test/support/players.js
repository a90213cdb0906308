// How to play each game through its methods, so that one test can cover all four.
// It has no imports: the whole-page tests load it into their pages.

export const nextEvent = (target, type) =>
  new Promise((resolve) =>
    target.addEventListener(type, ({ detail }) => resolve(detail), { once: true }),
  );

export async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}

const wrongCircle = ({ colors, target }) => colors.findIndex((color) => `${color}` !== `${target}`);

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

/**
 * `attributes` make a quick game. `move` makes one move and leaves the round open; `pause` goes on
 * to a delay; `finish` makes the moves that end a round. `shaping` and `cosmetic` are attributes
 * that do and don't start a new game, and `bad` is one that is refused.
 */
export const PLAYERS = {
  'parrot-memory': {
    attributes: 'cards="4"',
    move: (game) => game.flip(game.state.cards.findIndex(({ status }) => status === 'down')),
    // With the seed "table", these two cards differ.
    pause: (game) => game.flip(0) && game.flip(1),
    finish: solveBoard,
    shaping: ['cards', '6'],
    cosmetic: ['flip-delay', '500'],
    bad: ['flip-delay', 'slow'],
  },
  'color-guess': {
    attributes: '',
    move: (game) => game.guess(wrongCircle(game.state)),
    finish(game) {
      if (game.state.phase === 'over') game.next();
      for (const index of game.state.colors.keys()) game.guess(index);
    },
    shaping: ['choices', '4'],
    cosmetic: ['format', 'hex'],
    bad: ['choices', '1e9'],
  },
  'blackjack-table': {
    attributes: 'stack="9C 2S 8H 3D 4S 5H 6D"',
    move: (game) => game.deal(),
    pause: (game) => game.deal() && game.stand(),
    finish(game) {
      if (game.state.phase !== 'playing') game.deal();
      game.stand();
    },
    shaping: ['rules', 'simple'],
    cosmetic: ['coach', ''],
    bad: ['rules', 'poker'],
  },
  'fortune-slots': {
    attributes: 'register="off"',
    move: (game) => game.addCredits(10),
    pause: (game) => game.spin(),
    finish: (game) => game.spin(),
    shaping: ['cost', '2'],
    cosmetic: ['topup', 'off'],
    bad: ['cost', '0'],
  },
};

export const TAGS = Object.keys(PLAYERS);

/** A quick, seeded game. `extra` attributes win over the usual ones. */
export const markup = (tag, extra = '', seed = 'seed="table"') =>
  `<${tag} ${extra} ${seed} ${PLAYERS[tag].attributes}></${tag}>`;

/** Plays a round to its end, and gives the detail of its `game-end`. */
export async function playRound(game) {
  const ended = nextEvent(game, 'game-end');
  await PLAYERS[game.localName].finish(game);
  return ended;
}

/** The state without the memory clock, which runs on by itself. */
export const timeless = (state) => ({ ...state, seconds: 0 });
