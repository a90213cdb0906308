import { ACE, BLACKJACK } from '../cards.js';
import { NO_CARDS, plus, type Count } from '../count.js';

/** Writes a hand as one small number: each value has a digit, in a base that its copies can't reach. */
const unitOf = (value: number): number =>
  value === 2 ? 1 : unitOf(value - 1) * (Math.floor(BLACKJACK / (value - 1)) + 1);

/** How many holdings there are, with those of one card and of none. */
export const HOLDING_COUNT = 3083;

const all = new Map<number, Holding>();

/**
 * The cards of a hand of 21 or less, whatever their order. Each is made once,
 * so that what is known of one serves every way to draw it.
 */
export class Holding implements Count {
  /** Counts from 0, for lists of what is known. */
  readonly id = all.size;
  readonly total: number;
  readonly soft: boolean;
  readonly #key: number;
  readonly #next = Array<Holding | null | undefined>(ACE + 1);

  private constructor(
    key: number,
    count: Count,
    /** How many cards of each value it has, by value. */
    readonly copies: Uint8Array,
    readonly size: number,
  ) {
    this.total = count.total;
    this.soft = count.soft;
    this.#key = key;
    all.set(key, this);
  }

  /** The cards must come to 21 or less. */
  static of(cards: readonly number[]): Holding {
    const empty = all.get(0) ?? new Holding(0, NO_CARDS, new Uint8Array(ACE + 1), 0);
    return cards.reduce((holding, card) => holding.with(card) as Holding, empty);
  }

  /** This hand with one more card, or `null` if that takes it over 21. */
  with(value: number): Holding | null {
    const known = this.#next[value];
    return known === undefined ? (this.#next[value] = this.#add(value)) : known;
  }

  #add(value: number): Holding | null {
    const count = plus(this, value);
    if (count.total > BLACKJACK) return null;
    const key = this.#key + unitOf(value);
    const known = all.get(key);
    if (known) return known;
    const copies = this.copies.slice();
    (copies[value] as number)++;
    return new Holding(key, count, copies, this.size + 1);
  }
}
