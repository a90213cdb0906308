import { ACE, BLACKJACK } from '../cards.js';

/** How many cards of each value are left, by value. */
export type Shoe = readonly number[];

export const VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, ACE];

export const sumOver = <Item>(items: readonly Item[], amount: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amount(item), 0);

export const copiesIn = (shoe: Shoe, value: number): number => shoe[value] as number;

export const sizeOf = (shoe: Shoe): number => sumOver(shoe, (copies) => copies);

export const fullShoe = (decks: number): Shoe =>
  [0, 0, ...VALUES.map((value) => (value === 10 ? 16 : 4))].map((copies) => copies * decks);

export const without = (shoe: Shoe, seen: readonly number[]): Shoe =>
  shoe.map((copies, value) => copies - seen.filter((card) => card === value).length);

/** The chance that the next card has this value, once the `seen` cards have left a full shoe. */
export function chanceOf(
  value: number,
  seen: readonly number[],
  decks: number | 'infinite',
): number {
  const shoe = decks === 'infinite' ? fullShoe(1) : without(fullShoe(decks), seen);
  return (shoe[value] ?? 0) / sizeOf(shoe);
}

/** The chance that these cards come first, in this order. */
export const chanceOfRun = (cards: readonly number[], decks: number | 'infinite'): number =>
  cards.reduce((chance, card, index) => chance * chanceOf(card, cards.slice(0, index), decks), 1);

/** The hole card that makes a natural. Under most face-up cards it is a value that no card has. */
export const naturalHole = (upCard: number): number => BLACKJACK - upCard;
