import type { Params } from '../language/messages.js';

const RANKS = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' } as const;
const SUITS = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' } as const;

type Rank = keyof typeof RANKS;
type Suit = keyof typeof SUITS;
type CardKey = 'card' | 'faceDown' | (typeof RANKS)[Rank] | (typeof SUITS)[Suit];

/** A card such as `QS` in words. `null` is a card face down. */
export function cardName(
  card: string | null,
  text: (key: CardKey, params?: Params) => string,
): string {
  if (!card) return text('faceDown');
  const rank = card.slice(0, -1);
  return text('card', {
    rank: rank in RANKS ? text(RANKS[rank as Rank]) : Number(rank),
    suit: text(SUITS[card.slice(-1) as Suit]),
  });
}
