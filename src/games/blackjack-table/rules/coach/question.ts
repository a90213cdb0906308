// The coach knows only the player's view, so it can't see the hole card or the order of the shoe.
import { valueOf, type Card } from '../cards.js';
import { NO_CARDS, plus, type Count } from '../count.js';
import type { BlackjackHand, BlackjackOptions, BlackjackPlay, BlackjackView } from '../types.js';

/** A hand that awaits a play. Cards are given by value, and an ace is 11. */
export interface Question extends Count {
  readonly cards: readonly number[];
  readonly upCard: number;
  readonly plays: readonly BlackjackPlay[];
  /** After a split, the player's other hands. Those with one card still wait for their turn. */
  readonly others: readonly (readonly number[])[];
}

/** What the coach can work out about a question. Each answer costs time only once asked for. */
export interface Reckoning {
  /** The expected winnings for each chip of the hand's bet, when the best play follows. */
  worthOf(play: BlackjackPlay): number;
  /** The chance that standing wins. */
  standWins(): number;
  /** The chance that one more card takes the hand over 21. */
  hitBusts(): number;
}

export const valuesOf = (cards: readonly Card[]): number[] => cards.map(valueOf);

/** The hand that the player is asked to play, if any. */
export function questionOf({
  hands,
  dealer,
  actions,
  active,
}: BlackjackView): Question | undefined {
  if (!actions.includes('stand')) return undefined;
  const hand = hands[active ?? 0] as BlackjackHand;
  return {
    cards: valuesOf(hand.cards),
    total: hand.total,
    soft: hand.soft ?? false,
    upCard: dealer.total,
    plays: actions.filter((action) => action !== 'stopPractice') as BlackjackPlay[],
    others: hands.filter((other) => other !== hand).map(({ cards }) => valuesOf(cards)),
  };
}

/** A round's only hand, with chips enough for any play. Its aces count as at a casino table. */
export function openingQuestion(
  cards: readonly number[],
  upCard: number,
  { rules, surrenderRule }: BlackjackOptions,
): Question {
  const plays: BlackjackPlay[] = ['hit', 'stand'];
  if (rules === 'casino' && cards.length === 2) {
    plays.push('double');
    if (cards[0] === cards[1]) plays.push('split');
    if (surrenderRule === 'late') plays.push('surrender');
  }
  return { ...cards.reduce(plus, NO_CARDS), cards, upCard, plays, others: [] };
}

export const waitingHands = ({ others }: Question): number =>
  others.filter((cards) => cards.length === 1).length;
