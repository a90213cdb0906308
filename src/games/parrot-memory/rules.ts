import { facesOption, type Face } from '../../kit/rules/faces.js';
import { isIntegerIn } from '../../engine/json.js';
import { MAX_FACES } from '../../engine/limits.js';
import { asWord, refuse, type Option } from '../../engine/options.js';
import type { Rules, Turn } from '../../engine/rules.js';
import { makeDeck, MIN_PAIRS, takePair, type Card, type Pair } from './rules/deck.js';

const MIN_CARDS = 2 * MIN_PAIRS;
const MAX_SECONDS = 1_000_000_000;

interface Effort {
  readonly moves: number;
  readonly seconds: number;
}

export interface MemoryCard {
  readonly status: 'down' | 'up' | 'matched';
  /** The pair's id; `null` while the card is down. */
  readonly face: string | null;
}

export interface MemoryPair {
  /** The two cards, in the order in which they were turned. */
  readonly indexes: readonly number[];
}

export interface MemoryTypes {
  options: { faces: readonly Face[] | null; cards: number | 'all' | null };
  game: Effort & {
    readonly phase: 'setup' | 'playing' | 'over';
    readonly deck: readonly Pair[];
    readonly cards: readonly Card[];
    readonly matched: readonly boolean[];
    /** The pairs still to be found. */
    readonly pairs: readonly Pair[];
    /** The one or two cards of the latest try. */
    readonly turned: readonly number[];
    /** What the boards before this one took. */
    readonly earlier: Effort;
  };
  move:
    | { type: 'deal'; cards: number | 'all' }
    | { type: 'flip'; index: number }
    | { type: 'again' }
    | { type: 'clock'; seconds: number };
  view: Effort & {
    readonly phase: 'setup' | 'playing' | 'over';
    readonly cards: readonly MemoryCard[];
  };
  result: Effort & { readonly outcome: 'win'; readonly cards: number };
  events: { 'pair-match': MemoryPair; 'pair-miss': MemoryPair };
}

type Game = MemoryTypes['game'];

const isCount = (count: unknown, pairs: number): count is number =>
  isIntegerIn(count, MIN_CARDS, 2 * pairs) && count % 2 === 0;

const allowedCounts = (most: number | string): string =>
  `use an even number from ${MIN_CARDS} to ${most}, or all`;

const cardsOption: Option<MemoryTypes['options']['cards']> = {
  kind: 'number',
  help: 'Skips the question and deals this many cards: an even number from 4 up to the deck, or `all`.',
  min: MIN_CARDS,
  max: 2 * MAX_FACES,
  words: ['all'],
  fallback: null,
  parse(input) {
    const word = asWord(input) ?? '';
    if (word === 'all') return word;
    return /^\d+$/.test(word) && isCount(Number(word), MAX_FACES)
      ? Number(word)
      : refuse(allowedCounts('the size of the deck (14 with the parrots)'));
  },
  conflict({ cards, faces }) {
    const pairs = makeDeck(faces as Face[] | null).length;
    return cards === 'all' || isCount(cards, pairs) ? undefined : allowedCounts(2 * pairs);
  },
};

export const memoryRules: Rules<MemoryTypes> = {
  name: 'parrot-memory',

  options: { faces: facesOption(makeDeck), cards: cardsOption },

  start: (turn) => begin(emptyTable(makeDeck(turn.options.faces), { moves: 0, seconds: 0 }), turn),

  moves: {
    deal: (game, { cards }, turn) =>
      game.phase === 'playing' ? undefined : deal(clear(game), cards, turn),

    flip(game, { index }, turn) {
      if (!canFlip(game, index)) return undefined;
      const { cards, turned } = game;
      const first = turned.length === 1 ? turned[0] : undefined;
      const moves = game.moves + 1;
      if (first === undefined) return { ...game, moves, turned: [index] };
      const tried = { ...game, moves, turned: [first, index] };
      const pairs = takePair(game.pairs, cards[first] as Card, cards[index] as Card);
      if (!pairs) return tried;

      const matched = game.matched.map((was, each) => was || each === first || each === index);
      if (pairs.length) return { ...tried, matched, pairs };
      turn.endRound({ outcome: 'win', moves, seconds: game.seconds, cards: cards.length });
      return { ...tried, matched, pairs, phase: 'over' };
    },

    again: (game, _move, turn) => (game.phase === 'over' ? begin(clear(game), turn) : undefined),

    clock: (game, { seconds }) =>
      game.phase === 'playing' && isIntegerIn(seconds, game.seconds + 1, MAX_SECONDS)
        ? { ...game, seconds }
        : undefined,
  },

  view: ({ phase, moves, seconds, cards, matched, turned }) => ({
    phase,
    moves,
    seconds,
    cards: cards.map(({ id }, index) => {
      if (matched[index]) return { status: 'matched', face: id };
      const isUp = turned.length === 1 && turned[0] === index;
      return isUp ? { status: 'up', face: id } : { status: 'down', face: null };
    }),
  }),
};

/** Whether there is such a card, face down. */
export const canFlip = ({ cards, matched, turned }: Game, index: unknown): index is number =>
  isIntegerIn(index, 0, cards.length - 1) &&
  !matched[index] &&
  !(turned.length === 1 && turned[0] === index);

const emptyTable = (deck: Game['deck'], earlier: Effort): Game => ({
  phase: 'setup',
  deck,
  cards: [],
  matched: [],
  pairs: [],
  turned: [],
  moves: 0,
  seconds: 0,
  earlier,
});

const clear = ({ deck, moves, seconds, earlier }: Game): Game =>
  emptyTable(deck, { moves: earlier.moves + moves, seconds: earlier.seconds + seconds });

/** Waits to be told how many cards to deal, unless the options say. */
const begin = (table: Game, turn: Turn<MemoryTypes>): Game =>
  deal(table, turn.options.cards, turn) ?? table;

function deal(table: Game, wanted: unknown, turn: Turn<MemoryTypes>): Game | undefined {
  const { deck } = table;
  const count = wanted === 'all' ? 2 * deck.length : wanted;
  if (!isCount(count, deck.length)) return undefined;
  const pairs = turn.random.shuffle(deck).slice(0, count / 2);
  const cards = turn.random.shuffle(pairs.flat());
  turn.startRound();
  return { ...table, phase: 'playing', cards, pairs, matched: cards.map(() => false) };
}
