import type { ParrotMemory } from '../../src/index.js';
import type { Scene } from './scene.js';

/** Finds the pairs by turning each card over and taking the move back. */
function findPairs(game: ParrotMemory): number[][] {
  const record = game.save();
  const pairs = new Map<unknown, number[]>();
  for (const index of game.state.cards.keys()) {
    game.flip(index);
    const face = game.state.cards[index]?.face;
    pairs.set(face, [...(pairs.get(face) ?? []), index]);
    game.load(record);
  }
  return [...pairs.values()];
}

/** Turns this many cards, pair by pair; without a count, all of them. */
const turn =
  (count?: number) =>
  (game: ParrotMemory): boolean =>
    findPairs(game)
      .flat()
      .slice(0, count)
      .every((index) => game.flip(index));

const WORDS = `
  <span data-pair="dog">🐶</span> <span data-pair="dog" lang="pt">cachorro</span>
  <span data-pair="butterfly">🦋</span> <span data-pair="butterfly" lang="pt">borboleta</span>
  <span data-pair="56">7 × 8</span> <span data-pair="56">56</span>
  <span data-pair="brick">cobblestone</span> <span data-pair="brick" lang="pt">paralelepípedo</span>
`;

const SQUARES = Array.from(
  { length: 50 },
  (_, index) =>
    `  <i data-pair="${index + 2}">${index + 2}²</i> <i data-pair="${index + 2}">${(index + 2) ** 2}</i>`,
).join('\n');

export const scenes = {
  Question: {
    about: 'The first screen: some of the deck, and how many cards to play with.',
    html: '<parrot-memory seed="jungle"></parrot-memory>',
  },
  Dealt: {
    about: 'With `cards`, the game skips the question and deals.',
    html: '<parrot-memory seed="jungle" cards="14"></parrot-memory>',
  },
  Playing: {
    about: 'Pairs stay up and get a star. The first card of a try waits for the second.',
    html: '<parrot-memory seed="jungle" cards="12"></parrot-memory>',
    act: turn(5),
  },
  Missed: {
    about: 'A wrong pair stays up for `flip-delay` milliseconds, here a whole minute.',
    html: '<parrot-memory seed="jungle" cards="6" flip-delay="60000"></parrot-memory>',
    act: (game) => findPairs(game).some(([index = 0]) => !game.flip(index)),
  },
  Won: {
    about: 'The whole flock dances, and the game asks whether to play again.',
    html: '<parrot-memory seed="jungle" cards="all"></parrot-memory>',
    act: turn(),
  },
  OwnDeck: {
    about: 'Children make the deck. Two that share a `data-pair` are an unlike pair.',
    html: `<parrot-memory seed="jungle" heading="Portuguese words">${WORDS}</parrot-memory>`,
  },
  OwnBack: {
    about: 'A child with `slot="back"` is the back of every card.',
    html: `<parrot-memory seed="jungle" cards="all">${WORDS}  <span slot="back">🎓</span>\n</parrot-memory>`,
    act: turn(5),
  },
  FiftyPairs: {
    about: 'Past 24 cards the board grows, so that every card stays large enough to read and tap.',
    html: `<parrot-memory seed="jungle" cards="all" heading="Squares">\n${SQUARES}\n</parrot-memory>`,
    grows: true,
    act: turn(9),
  },
  Summary: {
    about: 'With `rounds`, the game finishes on a result to share.',
    html: '<parrot-memory seed="jungle" cards="4" rounds="2"></parrot-memory>',
    act: (game) => turn()(game) && game.again() && turn()(game),
  },
} satisfies Record<string, Scene<ParrotMemory>>;
