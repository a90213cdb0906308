// What goes into the rules and comes out of them, all of it JSON.
import type { Outcome } from '../../../engine/rules.js';
import type { Card } from './cards.js';

export interface BlackjackOptions {
  readonly rules: 'simple' | 'classic' | 'casino';
  readonly autoDeal: boolean;
  readonly decks: number | 'infinite';
  readonly stack: string | null;
  readonly soft17: 'stand' | 'hit';
  readonly blackjackPays: '3:2' | '6:5';
  readonly doubleAfterSplit: boolean;
  readonly surrenderRule: 'off' | 'late';
  readonly minBet: number;
  readonly maxBet: number;
  readonly startChips: number;
  /** `all`, `hard`, `soft`, `pairs`, or hands such as `10 6 v 10, A 7 v 9`. */
  readonly drill?: string | null;
}

/** A way to play the hand in play. */
export type BlackjackPlay = 'hit' | 'stand' | 'double' | 'split' | 'surrender';

export type BlackjackMove =
  | { type: 'deal'; bet?: number }
  | { type: 'leave' }
  | { type: 'hit' }
  | { type: 'stand' }
  | { type: 'double' }
  | { type: 'split' }
  | { type: 'surrender' }
  | { type: 'insure'; yes: boolean }
  | { type: 'practise' }
  | { type: 'stopPractice' };

export type BlackjackAction = BlackjackMove['type'];

/** One of the player's hands. The optional fields are there under casino rules only. */
export interface BlackjackHand {
  /** A split hand has one card until its turn comes. */
  readonly cards: readonly Card[];
  readonly total: number;
  /** `null` until the round is over. */
  readonly outcome: Outcome | null;
  /** The chips on this hand, a double included. */
  readonly bet?: number;
  /** Whether an ace in it counts 11. */
  readonly soft?: boolean;
  readonly natural?: boolean;
  readonly doubled?: boolean;
  readonly surrendered?: boolean;
}

/** The dealer's hand, as far as it shows. The optional fields are there under casino rules only. */
export interface BlackjackDealer {
  /** The hole card is `null` while it is face down. */
  readonly cards: readonly (Card | null)[];
  readonly total: number;
  readonly soft?: boolean;
  readonly natural?: boolean;
}

/** What the state adds under casino rules. */
export interface BlackjackCasinoView {
  /** The player's chips, without those at stake. */
  readonly chips: number;
  /** The index of the hand in play; `null` between rounds. */
  readonly active: number | null;
  /** The chips put on insurance in this round. */
  readonly insurance: number;
  /** What the round won or lost, insurance included; `null` until it is over. */
  readonly net: number | null;
  /** The opening bet of the latest round; `null` before the first. */
  readonly lastBet: number | null;
  /** Whether the shoe was reshuffled for this round, or during it. */
  readonly reshuffled: boolean;
  /** Whether the player is between rounds and can't make the lowest bet. */
  readonly broke: boolean;
}

/** How many decisions the coach has judged, and how many of them were right. */
export interface BlackjackCoachScore {
  readonly decisions: number;
  readonly best: number;
}

export interface BlackjackView extends Partial<BlackjackCasinoView> {
  readonly phase: 'idle' | 'playing' | 'over' | 'left';
  readonly hands: readonly BlackjackHand[];
  readonly dealer: BlackjackDealer;
  /** Exactly the moves that are allowed now. */
  readonly actions: readonly BlackjackAction[];
  readonly tally: Readonly<Record<Outcome, number>>;
  /** With the coach, and in a drill. */
  readonly coach?: BlackjackCoachScore;
  /** While a finished drill's misses are practised: how many have been put right, of how many. */
  readonly practice?: { readonly right: number; readonly total: number };
}

/** What the coach says of one decision. The insurance question has `insure` and `decline`. */
export interface BlackjackAdvice {
  readonly best: BlackjackDecision;
  /** The expected winnings of each action allowed, for each chip of the hand's bet. */
  readonly values: Readonly<Partial<Record<BlackjackDecision, number>>>;
}

/** A cell of the strategy chart. Among card values, an ace is 11. */
export interface BlackjackChartPlace {
  readonly kind: 'hard' | 'soft' | 'pair';
  /** The hand's total, or the value of each card of a pair. */
  readonly value: number;
  readonly upCard: number;
}

export interface BlackjackChart {
  /** The columns: the value of the dealer's face-up card. */
  readonly upCards: readonly number[];
  readonly rows: readonly (Omit<BlackjackChartPlace, 'upCard'> & {
    /** For each column, the `best` play for two cards, and what to do where it isn't allowed. */
    readonly cells: readonly {
      readonly best: BlackjackPlay;
      readonly otherwise: 'hit' | 'stand';
    }[];
  })[];
}

/** A player's answer during a round. */
export type BlackjackDecision = BlackjackPlay | 'insure' | 'decline';
