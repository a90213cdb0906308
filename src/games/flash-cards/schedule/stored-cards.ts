import { isIntegerIn, isObject } from '../../../engine/json.js';
import type { Memory } from './fsrs.js';

const FORMAT = 1;
/** Five of the longest lists. Beyond that, the cards that were seen longest ago are forgotten. */
const MOST_CARDS = 5000;
const LAST_DAY = 1_000_000;

export interface StoredCard extends Memory {
  readonly id: string;
  /** The days of its last review and of its next, counted from 1 January 1970. */
  readonly seen: number;
  readonly due: number;
}

/** By id, with the latest to be reviewed last. */
export type StoredCards = ReadonlyMap<string, StoredCard>;

const isBetween = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && value >= min && value <= max;

const isCard = (card: unknown): card is StoredCard =>
  isObject(card) &&
  typeof card.id === 'string' &&
  isIntegerIn(card.seen, 0, LAST_DAY) &&
  isIntegerIn(card.due, 0, LAST_DAY) &&
  isBetween(card.stability, 0.001, 36_500) &&
  isBetween(card.difficulty, 1, 10);

/** `undefined` if the text is damaged, or of a newer format. */
export function parseCards(text: string): StoredCards | undefined {
  try {
    const { format, cards } = JSON.parse(text) as { format: unknown; cards: unknown[] };
    if (format !== FORMAT || !cards.every(isCard)) return undefined;
    return new Map(cards.map((card) => [card.id, card]));
  } catch {
    return undefined;
  }
}

export const formatCards = (cards: StoredCards): string =>
  JSON.stringify({ format: FORMAT, cards: [...cards.values()].slice(-MOST_CARDS) });
