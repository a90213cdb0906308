import { BLACKJACK, sumOf, type Card } from './cards.js';
import { countOf } from './count.js';
import type { ShoeTable } from './shoe.js';
import { dealerShowing, type Hand, type RuleSet } from './table.js';

/** Amounts are kept in whole tenths of a chip, in which 3:2, 6:5 and half a bet are all exact. */
export const CHIP = 10;

export interface CasinoHand extends Hand {
  bet: number;
  /** Whether the player is done with it. */
  closed: boolean;
  doubled: boolean;
  surrendered: boolean;
}

export interface CasinoTable extends ShoeTable {
  hands: readonly CasinoHand[];
  /** What the player has, without what is at stake. */
  chips: number;
  lastBet: number | null;
  asksInsurance: boolean;
  insurance: number;
  net: number | null;
}

export const newHand = (cards: readonly Card[], bet: number): CasinoHand => ({
  cards,
  outcome: null,
  bet,
  closed: false,
  doubled: false,
  surrendered: false,
});

export const isSplit = (table: CasinoTable): boolean => table.hands.length > 1;

export const isTwoCard21 = (cards: readonly Card[]): boolean =>
  cards.length === 2 && sumOf(cards) === BLACKJACK;

/** 21 in the first two cards. After a split it is an ordinary 21. */
export const isNatural = (table: CasinoTable, hand: CasinoHand): boolean =>
  !isSplit(table) && isTwoCard21(hand.cards);

export const show: RuleSet<CasinoTable>['show'] = (table, { minBet }) => {
  const isPlaying = table.phase === 'playing';
  const { seen, cards } = dealerShowing(table);
  const { total, soft } = countOf(seen);
  return {
    hands: table.hands.map((hand) => {
      const { cards, outcome, bet, doubled, surrendered } = hand;
      const { total, soft } = countOf(cards);
      const natural = isNatural(table, hand);
      return { cards, total, outcome, bet: bet / CHIP, soft, natural, doubled, surrendered };
    }),
    dealer: { cards, total, soft, natural: isTwoCard21(seen) },
    chips: table.chips / CHIP,
    active: isPlaying ? table.hands.findIndex(({ closed }) => !closed) : null,
    insurance: table.insurance / CHIP,
    net: table.net && table.net / CHIP,
    lastBet: table.lastBet && table.lastBet / CHIP,
    reshuffled: table.reshuffled,
    broke: !isPlaying && table.chips < minBet * CHIP,
  };
};
