import type { Random } from '../../../engine/random.js';
import type { Outcome } from '../../../engine/rules.js';
import { BLACKJACK, DECK, type Card } from './cards.js';
import type {
  BlackjackAction,
  BlackjackDecision,
  BlackjackOptions,
  BlackjackPlay,
  BlackjackView,
} from './data.js';

export interface Hand {
  cards: readonly Card[];
  outcome: Outcome | null;
}

/** Everything on the table, the hole card and the cards to come included. */
export interface Table {
  /** None while the casino rules are still to be loaded. */
  readonly ruleSet: RuleSet | undefined;
  phase: BlackjackView['phase'];
  hands: readonly Hand[];
  /** The face-up card, the hole card, then any drawn. */
  dealer: readonly Card[];
  tally: Record<Outcome, number>;
  /** The cards whose order is settled: the stack, or a whole shuffled shoe. */
  shoe: readonly Card[];
  /** How many of them have been dealt. */
  dealt: number;
}

/** What a rule knows beside the table. */
export interface House {
  readonly options: BlackjackOptions & { readonly rounds: number | null };
  readonly random: Random;
}

export type Decision = BlackjackDecision;

/**
 * One way to play. `deal` and `decide` get a copy of the table and its hands, which they change,
 * and give the round's outcome if that ends it.
 */
export interface RuleSet<Own extends Table = Table> {
  /** Adds what these rules need to an empty table. */
  open?(table: Table, house: House): Own;
  /** Whether a round may begin with this bet, or with any if none is given. Absent: always. */
  canDeal?(table: Own, options: BlackjackOptions, bet?: number): boolean;
  /** Whether the round just played was the last that these rules have to give. */
  isSpent?(table: Own, options: House['options']): boolean;
  deal(table: Own, house: House, bet?: number): Outcome | undefined;
  /** What the player may do during a round. */
  choices?(table: Own, options: BlackjackOptions): (BlackjackPlay | 'insure')[];
  /** Carries out one of the `choices`. */
  decide?(table: Own, house: House, decision: Decision): Outcome | undefined;
  /** What the player may do once the game is finished. Absent: nothing. */
  lateActions?(table: Own, options: BlackjackOptions): BlackjackAction[];
  /** Gives the table after one of the `lateActions`. */
  playOn?(table: Own, house: House, action: BlackjackAction): Own;
  show(table: Own, options: BlackjackOptions): Omit<BlackjackView, 'phase' | 'actions' | 'tally'>;
}

/** The next card in order, or after those any of the 52 with equal chance. */
export const draw = (table: Table, { random }: House): Card =>
  table.shoe[table.dealt++] ?? random.pick(DECK);

/** Deals to player, dealer (face up), player, dealer (hole), and gives the player's cards. */
export function dealFour(table: Table, next: () => Card): Card[] {
  const [first, up, second, hole] = [next(), next(), next(), next()];
  table.dealer = [up, hole];
  return [first, second];
}

/** The dealer's cards that the player can see, and the same with a gap for the hole card. */
export function dealerShowing({ phase, dealer }: Table): {
  seen: readonly Card[];
  cards: readonly (Card | null)[];
} {
  if (phase !== 'playing') return { seen: dealer, cards: dealer };
  const seen = dealer.slice(0, 1);
  return { seen, cards: [...seen, null] };
}

/** The player's outcome. A player over 21 loses whatever the dealer has. */
export function compare(player: number, dealer: number): Outcome {
  if (player > BLACKJACK) return 'loss';
  if (dealer > BLACKJACK || player > dealer) return 'win';
  return player < dealer ? 'loss' : 'tie';
}
