const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
const SUITS = ['S', 'H', 'D', 'C'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

/** The 52 cards. Their order decides what a seed deals. */
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const ACE = 11;
export const BLACKJACK = 21;

/** Number cards count their number, court cards 10 and an ace 11. */
export function valueOf(card: Card): number {
  // By character code, as parsing or a look-up would be the slowest step of a replay.
  const digit = card.charCodeAt(0) - '0'.charCodeAt(0);
  if (digit >= 2 && digit <= 9) return digit;
  return card[0] === 'A' ? ACE : 10;
}

/** The total with every ace as 11. */
export const sumOf = (cards: readonly Card[]): number =>
  cards.reduce((sum, card) => sum + valueOf(card), 0);
