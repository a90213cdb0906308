// What the simple and classic rules share: one hand, no bets, and an ace that always counts 11.
import type { Outcome } from '../../../engine/rules.js';
import { BLACKJACK, sumOf } from './cards.js';
import {
  compare,
  dealerShowing,
  dealFour,
  draw,
  type Hand,
  type House,
  type RuleSet,
  type Table,
} from './table.js';

/** Deals two cards each. If either hand is two aces, and so over 21, all four are dealt again. */
export function dealHand(table: Table, house: House): Hand {
  const cards = dealFour(table, () => draw(table, house));
  if (sumOf(cards) > BLACKJACK || sumOf(table.dealer) > BLACKJACK) return dealHand(table, house);
  const hand = { cards, outcome: null };
  table.hands = [hand];
  return hand;
}

export function showdown(table: Table, hand: Hand): Outcome {
  return (hand.outcome = compare(sumOf(hand.cards), sumOf(table.dealer)));
}

export const show: RuleSet['show'] = (table) => {
  const { seen, cards } = dealerShowing(table);
  return {
    hands: table.hands.map(({ cards, outcome }) => ({ cards, total: sumOf(cards), outcome })),
    dealer: { cards, total: sumOf(seen) },
  };
};
