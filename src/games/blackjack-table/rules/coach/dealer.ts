import { BLACKJACK } from '../cards.js';
import { dealerDraws, plus, type Count } from '../count.js';
import type { BlackjackOptions } from '../types.js';
import { Holding } from './holding.js';
import { remember } from './remember.js';
import { sumOver, VALUES } from './shoe.js';

/** A hand on which the dealer must draw, as an earlier one and one more card. */
interface Draw {
  readonly hand: Holding;
  /** The earlier hand's index. */
  readonly from: number;
  readonly value: number;
  /** How many cards the dealer has drawn, and how many before this one had its value. */
  readonly drawn: number;
  readonly alike: number;
  /** Hands with one count, such as all the hard 14s, share a group. */
  readonly group: number;
  /** In how many orders the dealer can draw the hand. Each is as likely as any other. */
  orders: number;
}

/** A card that ends a group's hands at or above the player's total: 1 for a win, less for a tie. */
interface Ending {
  readonly group: number;
  readonly value: number;
  readonly weight: number;
}

/** What it takes to beat one total. */
interface Target {
  readonly endings: readonly Ending[];
  /** For each hand, the weight of the cards that would end it but that it has itself used up. */
  readonly usedUp: Float64Array;
}

const GROUPS = 2 * (BLACKJACK + 1);

const groupOf = ({ total, soft }: Count): number => 2 * total + Number(soft);

/** Every way in which the dealer can play from one face-up card, listed once for all shoes. */
export class Dealer {
  readonly #draws: readonly Draw[];
  readonly #targets = new Map<number, Target>();
  /** Room for `beats` to work in: the chance of one order of each hand, and of each group. */
  readonly #chances: Float64Array;
  readonly #groups = new Float64Array(GROUPS);

  constructor(
    readonly upCard: number,
    private readonly soft17: BlackjackOptions['soft17'],
  ) {
    this.#draws = this.#listDraws();
    this.#chances = new Float64Array(this.#draws.length);
  }

  /**
   * The chance that the dealer ends above a total without a natural, plus `tieWeight` times that of
   * a tie. Nearly all of the coach's time is spent here.
   *
   * @param left - The cards left by value, which come to `size`.
   */
  beats(total: number, tieWeight: 0.5 | 1, left: Int32Array, size: number): number {
    const { endings, usedUp } = this.#targetAt(total, tieWeight);
    const draws = this.#draws;
    const chances = this.#chances;
    const groups = this.#groups.fill(0);
    // Each chance is that of the hand and then one particular card.
    groups[(draws[0] as Draw).group] = chances[0] = 1 / size;
    let sum = 0;
    for (let index = 1; index < draws.length; index++) {
      const { from, value, drawn, alike, group, orders } = draws[index] as Draw;
      const copies = (left[value] as number) - alike;
      const chance = (chances[from] as number) * (copies / (size - drawn));
      chances[index] = chance;
      (groups[group] as number) += orders * chance;
      sum -= orders * chance * (usedUp[index] as number);
    }
    for (let index = 0; index < endings.length; index++) {
      const { group, value, weight } = endings[index] as Ending;
      sum += (groups[group] as number) * (left[value] as number) * weight;
    }
    return sum;
  }

  /** Shorter hands come first, so all of a hand's orders are counted before its turn. */
  #listDraws(): Draw[] {
    const first = Holding.of([this.upCard]);
    const draws = [
      { hand: first, from: 0, value: 0, drawn: 0, alike: 0, group: groupOf(first), orders: 1 },
    ];
    const known = new Map<Holding, Draw>();
    for (const [from, earlier] of draws.entries()) {
      for (const value of VALUES) {
        const count = plus(earlier.hand, value);
        if (!dealerDraws(count, this.soft17)) continue;
        const hand = earlier.hand.with(value) as Holding;
        if (!known.has(hand)) {
          const alike = this.#drawn(earlier.hand, value);
          const draw = {
            hand,
            from,
            value,
            drawn: hand.size - 1,
            alike,
            group: groupOf(hand),
            orders: 0,
          };
          known.set(hand, draw);
          draws.push(draw);
        }
        (known.get(hand) as Draw).orders += earlier.orders;
      }
    }
    return draws;
  }

  #drawn(hand: Holding, value: number): number {
    return (hand.copies[value] as number) - Number(value === this.upCard);
  }

  #targetAt(total: number, tieWeight: number): Target {
    // The dealer never stands below 17, so all lower totals are alike.
    const key = 2 * (Math.max(total, 16) + tieWeight);
    return this.#targets.get(key) ?? this.#makeTarget(key, total, tieWeight);
  }

  #makeTarget(key: number, total: number, tieWeight: number): Target {
    const byGroup = new Map<number, Ending[]>();
    const endingsOf = ({ hand, group }: Draw): Ending[] =>
      VALUES.flatMap((value) => {
        const end = plus(hand, value);
        const isNatural = hand.size === 1 && end.total === BLACKJACK;
        const stands = !dealerDraws(end, this.soft17) && end.total <= BLACKJACK && !isNatural;
        return stands && end.total >= total
          ? { group, value, weight: end.total > total ? 1 : tieWeight }
          : [];
      });
    const usedUp = Float64Array.from(this.#draws, (draw) =>
      sumOver(
        remember(byGroup, draw.group, () => endingsOf(draw)),
        ({ value, weight }) => weight * this.#drawn(draw.hand, value),
      ),
    );
    const target = { endings: [...byGroup.values()].flat(), usedUp };
    this.#targets.set(key, target);
    return target;
  }
}
