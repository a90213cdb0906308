import { MAX_BALANCE } from '../../../engine/limits.js';
import type { Outcome } from '../../../engine/rules.js';
import { ACE, BLACKJACK, valueOf, type Card } from './cards.js';
import {
  CHIP,
  isNatural,
  isSplit,
  isTwoCard21,
  newHand,
  show,
  type CasinoHand,
  type CasinoTable,
} from './casino-table.js';
import { countOf, dealerDraws, MAX_HANDS, EVEN_MONEY, NATURAL_PAYS } from './count.js';
import { drill } from './drill.js';
import { drawFromShoe, reshuffleIfDue, shuffle } from './shoe.js';
import { compare, dealFour, type Decision, type House, type RuleSet } from './table.js';
import type { BlackjackOptions, BlackjackPlay } from './types.js';

/** Soft aces, a shoe and bets, with insurance, doubling, splitting and surrender. */
const casino: RuleSet<CasinoTable> = {
  open(empty, house) {
    const table: CasinoTable = {
      ...empty,
      hands: [],
      stacked: empty.shoe.length,
      reshuffled: false,
      chips: house.options.startChips * CHIP,
      lastBet: null,
      asksInsurance: false,
      insurance: 0,
      net: null,
    };
    shuffle(table, house);
    return table;
  },

  canDeal: ({ chips }, { minBet, maxBet }, bet = minBet) =>
    bet >= minBet && bet <= maxBet && bet * CHIP <= chips,

  // A game of set length has no fresh start to offer, so going broke finishes it.
  isSpent: ({ chips }, { rounds, minBet }) => rounds !== null && chips < minBet * CHIP,

  deal(table, house, chosenBet) {
    const bet = chosenBet ? chosenBet * CHIP : usualBet(table, house.options);
    table.chips -= bet;
    table.lastBet = bet;
    table.insurance = 0;
    table.net = null;
    reshuffleIfDue(table, house);
    const cards = dealFour(table, () => drawFromShoe(table, house));
    table.hands = [newHand(cards, bet)];
    table.asksInsurance = startsWithAce(table.dealer) && table.chips >= bet / 2;
    return table.asksInsurance ? undefined : peek(table, house);
  },

  choices(table, { doubleAfterSplit, surrenderRule }) {
    if (table.asksInsurance) return ['insure'];
    const { cards, bet } = handInPlay(table) as CasinoHand;
    const choices: BlackjackPlay[] = ['hit', 'stand'];
    if (cards.length > 2) return choices;
    if (table.chips >= bet) {
      if (doubleAfterSplit || !isSplit(table)) choices.push('double');
      if (isPair(cards) && table.hands.length < MAX_HANDS) choices.push('split');
    }
    if (surrenderRule === 'late' && !isSplit(table)) choices.push('surrender');
    return choices;
  },

  decide(table, house, decision) {
    DECISIONS[decision](handInPlay(table) as CasinoHand, table, house);
    if (!table.asksInsurance) return playOn(table, house);
    table.asksInsurance = false;
    return peek(table, house);
  },

  show,
};

const DECISIONS: Record<Decision, (hand: CasinoHand, table: CasinoTable, house: House) => void> = {
  hit: takeCard,

  stand(hand) {
    hand.closed = true;
  },

  /** Twice the bet, for exactly one more card. */
  double(hand, table, house) {
    table.chips -= hand.bet;
    hand.bet *= 2;
    hand.doubled = hand.closed = true;
    takeCard(hand, table, house);
  },

  /** Each card starts a hand of its own, with the same bet. */
  split(hand, table) {
    table.chips -= hand.bet;
    const halves = hand.cards.map((card) => newHand([card], hand.bet));
    table.hands = table.hands.flatMap((each) => (each === hand ? halves : each));
  },

  surrender(hand) {
    hand.surrendered = hand.closed = true;
  },

  /** A side bet of half the bet, that the dealer has a natural. */
  insure(hand, table) {
    table.insurance = hand.bet / 2;
    table.chips -= table.insurance;
  },

  decline() {},
};

const handInPlay = (table: CasinoTable): CasinoHand | undefined =>
  table.hands.find(({ closed }) => !closed);

const startsWithAce = (cards: readonly Card[]): boolean => valueOf(cards[0] as Card) === ACE;

const isPair = (cards: readonly Card[]): boolean =>
  valueOf(cards[0] as Card) === valueOf(cards[1] as Card);

/** The last bet again if the player can afford it, or else the lowest. */
const usualBet = ({ lastBet, chips }: CasinoTable, { minBet }: BlackjackOptions): number =>
  lastBet && lastBet <= chips ? lastBet : minBet * CHIP;

function takeCard(hand: CasinoHand, table: CasinoTable, house: House): void {
  hand.cards = [...hand.cards, drawFromShoe(table, house)];
}

/** The dealer looks at the hole card, and a natural ends the round before the player acts. */
const peek = (table: CasinoTable, house: House): Outcome | undefined =>
  isTwoCard21(table.dealer) ? settle(table, house) : playOn(table, house);

/** Goes on to the player's next decision. With none left, the dealer plays and bets are settled. */
function playOn(table: CasinoTable, house: House): Outcome | undefined {
  for (let hand; (hand = handInPlay(table)); hand.closed = true) {
    if (hand.cards.length === 1) takeCard(hand, table, house);
    const isSplitAce = isSplit(table) && startsWithAce(hand.cards);
    if (!isSplitAce && countOf(hand.cards).total < BLACKJACK) return undefined;
  }
  if (table.hands.some((hand) => awaitsDealer(table, hand))) playDealer(table, house);
  return settle(table, house);
}

const awaitsDealer = (table: CasinoTable, hand: CasinoHand): boolean =>
  !hand.surrendered && !isNatural(table, hand) && countOf(hand.cards).total <= BLACKJACK;

function playDealer(table: CasinoTable, house: House): void {
  while (dealerDraws(countOf(table.dealer), house.options.soft17)) {
    table.dealer = [...table.dealer, drawFromShoe(table, house)];
  }
}

/** Pays each hand and the insurance. The round is won if it leaves the player with more chips. */
function settle(table: CasinoTable, { options }: House): Outcome {
  let staked = table.insurance;
  let won = isTwoCard21(table.dealer) ? 2 * table.insurance : -table.insurance;
  for (const hand of table.hands) {
    const odds = winningsPerChip(table, hand, options);
    hand.outcome = outcomeOf(odds);
    staked += hand.bet;
    // Rounding only clears the binary error of 6/5: the product is a whole number of tenths.
    won += Math.round(hand.bet * odds);
  }
  const before = table.chips + staked;
  table.chips = Math.min(before + won, MAX_BALANCE * CHIP);
  table.net = table.chips - before;
  return outcomeOf(won);
}

function winningsPerChip(table: CasinoTable, hand: CasinoHand, options: BlackjackOptions): number {
  if (isTwoCard21(table.dealer)) return isNatural(table, hand) ? 0 : -1;
  if (isNatural(table, hand)) return NATURAL_PAYS[options.blackjackPays];
  if (hand.surrendered) return -1 / 2;
  return EVEN_MONEY[compare(countOf(hand.cards).total, countOf(table.dealer).total)];
}

const outcomeOf = (won: number): Outcome => (won > 0 ? 'win' : won < 0 ? 'loss' : 'tie');

/** The rule set of a table with `rules="casino"`. */
export const casinoRules = (options: BlackjackOptions): RuleSet => (options.drill ? drill : casino);
