import type { Outcome } from '../../../engine/rules.js';
import { BLACKJACK, sumOf } from './cards.js';
import { dealHand, show, showdown } from './high-aces.js';
import { draw, type Hand, type House, type RuleSet, type Table } from './table.js';

/** The player draws until they decline, reach 21 or go over. Then the computer chases them. */
export const classic: RuleSet = {
  deal: (table, house) => endAt21(table, house, dealHand(table, house)),

  choices: () => ['hit', 'stand'],

  decide(table, house, decision) {
    const hand = table.hands[0] as Hand;
    if (decision === 'stand') return end(table, house, hand);
    hand.cards = [...hand.cards, draw(table, house)];
    return endAt21(table, house, hand);
  },

  show,
};

const endAt21 = (table: Table, house: House, hand: Hand): Outcome | undefined =>
  sumOf(hand.cards) < BLACKJACK ? undefined : end(table, house, hand);

/** The computer draws until it has at least the player's total, unless the player is over 21. */
function end(table: Table, house: House, hand: Hand): Outcome {
  const total = sumOf(hand.cards);
  while (total <= BLACKJACK && sumOf(table.dealer) < total) {
    table.dealer = [...table.dealer, draw(table, house)];
  }
  return showdown(table, hand);
}
