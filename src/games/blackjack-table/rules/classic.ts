// The simple and classic rules: one hand, no bets, and an ace that always counts 11.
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

/** Two cards each, shown at once. The higher total wins. */
export const simple: RuleSet = {
  deal: (table, house) => showdown(table, dealHand(table, house)),
  show,
};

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

/** Deals two cards each. If either hand is two aces, and so over 21, all four are dealt again. */
function dealHand(table: Table, house: House): Hand {
  const cards = dealFour(table, () => draw(table, house));
  if (sumOf(cards) > BLACKJACK || sumOf(table.dealer) > BLACKJACK) return dealHand(table, house);
  const hand = { cards, outcome: null };
  table.hands = [hand];
  return hand;
}

function showdown(table: Table, hand: Hand): Outcome {
  return (hand.outcome = compare(sumOf(hand.cards), sumOf(table.dealer)));
}

function show(table: Table): ReturnType<RuleSet['show']> {
  const { seen, cards } = dealerShowing(table);
  return {
    hands: table.hands.map(({ cards, outcome }) => ({ cards, total: sumOf(cards), outcome })),
    dealer: { cards, total: sumOf(seen) },
  };
}
