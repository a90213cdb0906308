import { ACE, BLACKJACK, valueOf, type Card } from './cards.js';

/** A total under casino rules. It is soft while an ace in it counts 11. */
export interface Count {
  readonly total: number;
  readonly soft: boolean;
}

export const NO_CARDS: Count = { total: 0, soft: false };
export const MAX_HANDS = 4;

/** Adds a card's value. Aces drop from 11 to 1, one by one, while the total is over 21. */
export function plus(count: Count, value: number): Count {
  let total = count.total + value;
  let highAces = Number(count.soft) + Number(value === ACE);
  for (; total > BLACKJACK && highAces > 0; highAces--) total -= 10;
  return { total, soft: highAces > 0 };
}

export const countOf = (cards: readonly Card[]): Count =>
  cards.reduce((count, card) => plus(count, valueOf(card)), NO_CARDS);

export const dealerDraws = ({ total, soft }: Count, soft17: 'stand' | 'hit'): boolean =>
  total < 17 || (total === 17 && soft && soft17 === 'hit');

/** What a natural wins for each chip bet. */
export const NATURAL_PAYS = { '3:2': 3 / 2, '6:5': 6 / 5 };

/** What any other hand wins for each chip bet. */
export const EVEN_MONEY = { win: 1, tie: 0, loss: -1 };
