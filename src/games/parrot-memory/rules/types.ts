import type { Face } from '../../../content/rules/faces.js';
import type { DeckCard, Pair } from './deck.js';
import type { Attempt, Report } from '../../../study/rules/report.js';
import type { Players } from '../../../study/rules/players.js';

interface Effort {
  readonly moves: number;
  readonly seconds: number;
}

/** What some boards came to. */
export interface Tally extends Effort {
  /** Each pair that was dealt, once. */
  readonly dealt: readonly Pair[];
  /** The ids of the pairs that were missed although their other card had been seen. */
  readonly hard: readonly string[];
  /** The pairs that each player found. */
  readonly scores: readonly number[];
}

export interface MemoryPlayer {
  readonly name: string;
  /** The pairs that they have found on this board. */
  readonly pairs: number;
}

export interface MemoryCard {
  readonly status: 'down' | 'up' | 'matched';
  /** The pair's id; `null` while the card is down. */
  readonly face: string | null;
}

export interface MemoryPair {
  /** The two cards, in the order in which they were turned. */
  readonly indexes: readonly number[];
  /** Their pairs' ids, in the same order. Only an event that a subclass emits may lack them. */
  readonly faces?: readonly string[];
}

export interface MemoryTypes {
  options: {
    faces: readonly Face[] | null;
    cards: number | 'all' | null;
    draw?: 'random' | 'cycle';
    players?: Players | null;
  };
  game: Tally & {
    readonly phase: 'setup' | 'playing' | 'over';
    readonly deck: readonly Pair[];
    readonly cards: readonly DeckCard[];
    readonly matched: readonly boolean[];
    /** Whether each card has been up. */
    readonly seen: readonly boolean[];
    /** The pairs still to be found. */
    readonly pairs: readonly Pair[];
    /** The one or two cards of the latest try. */
    readonly turned: readonly number[];
    /** The player whose turn it is, and the one who began this board. */
    readonly turn: number;
    readonly opener: number;
    /** With `draw="cycle"`, the pairs that later boards will deal. */
    readonly waiting: readonly Pair[];
    /** Of all cleared boards, the pairs dealt and those that weren't hard. One may count on each. */
    readonly graded: { readonly pairs: number; readonly known: number };
    /** How each pair went on the first cleared board that had it. */
    readonly attempts: readonly Attempt[];
    /** The boards before this one. */
    readonly earlier: Tally;
  };
  move:
    | { type: 'deal'; cards: number | 'all' }
    | { type: 'flip'; index: number }
    | { type: 'again' }
    | { type: 'clock'; seconds: number };
  view: Effort & {
    readonly phase: 'setup' | 'playing' | 'over';
    readonly cards: readonly MemoryCard[];
    /** With `players`: their scores, and the index of the one to move. */
    readonly players?: readonly MemoryPlayer[];
    readonly turn?: number;
  };
  result: Effort & {
    readonly outcome: 'win';
    readonly cards: number;
    readonly grade: number;
    /** The ids of the pairs that were missed although their other card had been seen. */
    readonly hard: readonly string[];
    /** With `players`, the indexes of those who found the most pairs. */
    readonly winners?: readonly number[];
    /** With `players`, the pairs that each has found on all the boards so far. */
    readonly totals?: readonly number[];
    /** After the last of the `rounds`, how each pair of the deck went. */
    readonly report?: Report;
  };
  events: { 'pair-match': MemoryPair; 'pair-miss': MemoryPair };
}

export type Game = MemoryTypes['game'];
