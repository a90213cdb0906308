import { ACE, BLACKJACK } from '../cards.js';
import { checkpoint } from './attempt.js';
import type { Dealer } from './dealer.js';
import { HOLDING_COUNT, type Holding } from './holding.js';
import { copiesIn, naturalHole, sizeOf, without, type Shoe } from './shoe.js';

/** The cards left, by value. One list serves every sum, so that none allocates its own. */
const left = new Int32Array(ACE + 1);

/**
 * What each play is worth to any hand that is drawn from one shoe, against one face-up card.
 *
 * A round in which the dealer has a natural counts as 0 here, which lets the player draw as if
 * there had been no peek. Divide by `noNatural` for the value once the dealer has peeked.
 */
export class HandValues {
  readonly size: number;
  /** By each hand's id, and NaN until worked out. */
  readonly #stand = new Float64Array(HOLDING_COUNT).fill(NaN);
  readonly #played = this.#stand.slice();

  /**
   * @param shoe - Without the face-up card, but with the cards of the hand to be valued.
   * @param guide - Whose choices later plays follow, if not the best for this shoe.
   */
  constructor(
    readonly dealer: Dealer,
    readonly shoe: Shoe,
    private readonly guide?: HandValues,
  ) {
    this.size = sizeOf(shoe);
  }

  /** The same choices, made with more cards out of the shoe. */
  lacking(cards: readonly number[]): HandValues {
    return new HandValues(this.dealer, without(this.shoe, cards), this);
  }

  /** The chance that the next card has this value. */
  chance(hand: Holding, value: number): number {
    return (copiesIn(this.shoe, value) - (hand.copies[value] as number)) / (this.size - hand.size);
  }

  /** The chance that the dealer has no natural, given the hand and perhaps one more card. */
  noNatural(hand: Holding, card = 0): number {
    const hole = naturalHole(this.dealer.upCard);
    if (hole > ACE) return 1;
    const holes = copiesIn(this.shoe, hole) - (hand.copies[hole] as number) - Number(card === hole);
    return 1 - holes / (this.size - hand.size - Number(card > 0));
  }

  /** The chance that standing wins. */
  wins(hand: Holding): number {
    return this.noNatural(hand) - this.#beaten(hand, 1);
  }

  /** The chance that one more card takes the hand over 21. */
  busts(hand: Holding): number {
    if (hand.soft) return 0;
    let sum = 0;
    for (let value = 10; value >= 2 && hand.total + value > BLACKJACK; value--) {
      sum += this.chance(hand, value) * this.noNatural(hand, value);
    }
    return sum;
  }

  stand(hand: Holding): number {
    if (Number.isNaN(this.#stand[hand.id])) {
      this.#stand[hand.id] = this.noNatural(hand) - 2 * this.#beaten(hand, 0.5);
      checkpoint();
    }
    return this.#stand[hand.id] as number;
  }

  hit(hand: Holding): number {
    return this.#afterCard(hand, true);
  }

  double(hand: Holding): number {
    return 2 * this.#afterCard(hand, false);
  }

  /** The worth of a hand that is played on, by hitting, standing or, if it may, doubling. */
  played(hand: Holding, mayDouble: boolean): number {
    const guide = this.guide ?? this;
    const doubles =
      mayDouble && hand.total < BLACKJACK && guide.double(hand) > guide.#hitOrStand(hand);
    return doubles ? this.double(hand) : this.#hitOrStand(hand);
  }

  #hitOrStand(hand: Holding): number {
    if (Number.isNaN(this.#played[hand.id])) {
      this.#played[hand.id] = this.guide ? this.#follow(this.guide, hand) : this.#best(hand);
    }
    return this.#played[hand.id] as number;
  }

  #follow(guide: HandValues, hand: Holding): number {
    const stands = guide.#hitOrStand(hand) === guide.#stand[hand.id];
    return stands ? this.stand(hand) : this.hit(hand);
  }

  #best(hand: Holding): number {
    // Below 17, a card that can't bust the hand can't make it worse.
    if (hand.total <= (hand.soft ? 16 : 11)) return this.hit(hand);
    const stand = this.stand(hand);
    // Nor can a hit pay if it would fall short even though every card that fits were a win.
    const isHopeless =
      hand.total === BLACKJACK || this.noNatural(hand) - 2 * this.busts(hand) <= stand;
    return isHopeless ? stand : Math.max(stand, this.hit(hand));
  }

  /** The mean worth of the hand with one more card. Over 21, it loses. */
  #afterCard(hand: Holding, mayHit: boolean): number {
    let sum = -this.busts(hand);
    for (let value = 2; value <= ACE; value++) {
      const next = hand.with(value);
      if (!next || hand.copies[value] === this.shoe[value]) continue;
      sum += this.chance(hand, value) * (mayHit ? this.#hitOrStand(next) : this.stand(next));
    }
    return sum;
  }

  #beaten(hand: Holding, tieWeight: 0.5 | 1): number {
    for (let value = 2; value <= ACE; value++) {
      left[value] = copiesIn(this.shoe, value) - (hand.copies[value] as number);
    }
    return this.dealer.beats(hand.total, tieWeight, left, this.size - hand.size);
  }
}
