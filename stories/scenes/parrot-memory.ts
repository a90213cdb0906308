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

/** A game that is loaded finished shows its ending at once. */
const showEnding = (game: ParrotMemory): boolean => game.load(game.save());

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

const table = (rows: readonly (readonly string[])[], heading = ''): string => `
  <table>${heading && `\n    <tr>${heading}</tr>`}
${rows.map(([one, other]) => `    <tr><td>${one}</td><td>${other}</td></tr>`).join('\n')}
  </table>
`;

const NOUNS = table(
  [
    ['refrigerator', 'der Kühlschrank'],
    ['calculator', 'der Taschenrechner'],
    ['butterfly', 'der Schmetterling'],
    ['bicycle', 'das Fahrrad'],
    ['key', 'der Schlüssel'],
    ['moon', 'der Mond'],
    ['duck', 'die Ente'],
    ['bridge', 'die Brücke'],
  ],
  '<th lang="en">English</th><th lang="de">Deutsch</th>',
);

const NOTATION = table([
  ['2<sup>3</sup>', '8'],
  ['H<sub>2</sub>O', 'water'],
  ['<math><mfrac><mn>3</mn><mn>4</mn></mfrac></math>', '75%'],
  ['<ruby lang="ja">山<rt>やま</rt></ruby>', 'mountain'],
]);

const DEFINITIONS = table([
  [
    'photosynthesis',
    'The process by which green plants, algae and some bacteria use the energy of sunlight to turn carbon dioxide and water into sugar, which they store as food. It takes place in the chloroplasts of the leaves, and gives off the oxygen that animals breathe. The green pigment that catches the light is chlorophyll. The rate depends on the light, the temperature and the supply of carbon dioxide, and whichever of these is scarcest sets the limit. Nearly every food chain on Earth begins with it.',
  ],
  ['osmosis', 'The passing of water through a membrane'],
  ['enzyme', 'A protein that speeds up a reaction'],
  ['habitat', 'The place where a species lives'],
  ['nucleus', 'The part of a cell that holds its genes'],
  ['pollen', 'The dust that carries a plant’s male cells'],
]);

/** Misses a pair whose other card has been seen, which makes it hard, and then clears the board. */
async function winWithHardPair(game: ParrotMemory): Promise<void> {
  const [[seen = 0, partner = 0] = [], [other = 0] = []] = findPairs(game);
  for (const first of [seen, partner]) {
    game.flip(first);
    game.flip(other);
    await new Promise((resolve) => game.addEventListener('state-change', resolve, { once: true }));
  }
  turn()(game);
}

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
    showsParts: true,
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
  Table: {
    about: 'A table is a deck, with a pair a row. With `speak`, each card is said in its language.',
    html: `<parrot-memory seed="jungle" cards="8" speak timer="off">${NOUNS}</parrot-memory>`,
  },
  Notation: {
    about: 'Powers, formulas and readings are shown as they were written.',
    html: `<parrot-memory seed="jungle" cards="all">${NOTATION}</parrot-memory>`,
    act: turn(7),
  },
  LongText: {
    about: 'A text that is too long for its card is enlarged when the card is turned.',
    html: `<parrot-memory seed="jungle" cards="all">${DEFINITIONS}</parrot-memory>`,
    grows: true,
    act: (game) => game.flip(5),
  },
  Teams: {
    about: 'With `players`, teams take turns, and call the `numbered` cards.',
    html: `<parrot-memory seed="jungle" players="Foxes, Owls" numbered cards="8" draw="cycle">${NOUNS}</parrot-memory>`,
    act: turn(4),
  },
  Review: {
    about: 'A cleared board of unlike pairs gives way to their review, hard ones first.',
    html: `<parrot-memory seed="jungle" players="4" cards="8" flip-delay="0">${NOUNS}</parrot-memory>`,
    act: winWithHardPair,
  },
  StartingOver: {
    about: 'Once a pair is found, starting over asks first.',
    html: '<parrot-memory seed="jungle" cards="8"></parrot-memory>',
    async act(game) {
      turn(2)(game);
      await game.updateComplete;
      game.shadowRoot?.querySelector<HTMLElement>('.controls button')?.click();
    },
  },
  Refused: {
    about: 'A deck that can’t be read gives way to the parrots, under a notice that names the row.',
    html: `<parrot-memory seed="jungle" cards="6">${table([
      ['dog', 'cão'],
      ['cat', ''],
    ])}</parrot-memory>`,
  },
  FiftyPairs: {
    about:
      'A large board grows, and then scrolls, so that every card stays large enough to read and tap.',
    html: `<parrot-memory seed="jungle" cards="all" heading="Squares">\n${SQUARES}\n</parrot-memory>`,
    grows: true,
    act: turn(9),
  },
  Summary: {
    about: 'With `rounds`, the game finishes on a result to share.',
    html: '<parrot-memory seed="jungle" cards="4" rounds="2"></parrot-memory>',
    act: (game) => turn()(game) && game.again() && turn()(game) && showEnding(game),
  },
  Daily: {
    about: 'With `history`, a daily lesson ends on its statistics and its review.',
    html: `<parrot-memory seed="daily" cards="8" rounds="1" flip-delay="0" persist="scene" history sound fullscreen>${NOUNS}</parrot-memory>`,
    act(game) {
      game.restart();
      turn()(game);
      showEnding(game);
    },
  },
} satisfies Record<string, Scene<ParrotMemory>>;
