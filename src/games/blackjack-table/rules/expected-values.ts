// What each play is worth, for each chip of the hand's bet, when the best play follows it. Every
// draw is taken to come from an infinite deck, so only totals and the dealer's face-up card matter.
import { ACE, BLACKJACK } from './cards.js';
import { dealerDraws, EVEN_MONEY, MAX_HANDS, NO_CARDS, plus, type Count } from './count.js';
import { compare } from './table.js';
import type { BlackjackOptions, BlackjackPlay } from './types.js';

/** The values of the thirteen ranks, which are equally likely. */
export const RANK_VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, ACE];

export const mean = (values: readonly number[], worth: (value: number) => number): number =>
  values.reduce((sum, value) => sum + worth(value), 0) / values.length;

/** A hand that awaits a decision. */
export interface Situation extends Count {
  /** The value of each card of a pair. */
  readonly pair?: number;
  /** How many hands the player has, and how many of them still wait for a second card. */
  readonly hands?: number;
  readonly waiting?: number;
}

export type PlayValues = Readonly<Record<BlackjackPlay, (hand: Situation) => number>>;

/** Where the classic and casino rules differ, as far as a decision goes. */
interface Model {
  plus(count: Count, value: number): Count;
  draws(dealer: Count, playerTotal: number): boolean;
  /** The dealer's first two cards can't add up to this, or the player wouldn't have been asked. */
  readonly ruledOut: number;
  /** Standing on this total or less wins only if the dealer busts, so one sum serves them all. */
  readonly alikeUpTo: number;
}

const CLASSIC: Model = {
  plus: ({ total }, value) => ({ total: total + value, soft: false }),
  draws: ({ total }, playerTotal) => total < playerTotal,
  ruledOut: ACE + ACE,
  alikeUpTo: 0,
};

const casinoModel = ({ soft17 }: BlackjackOptions): Model => ({
  plus,
  draws: (dealer) => dealerDraws(dealer, soft17),
  ruledOut: BLACKJACK,
  alikeUpTo: 16,
});

/** Each table's values by face-up card. Reviewing a long game asks for them at every move. */
const tables = new WeakMap<BlackjackOptions, PlayValues[]>();

/** The value of each play against a face-up card, worked out when first asked for. */
export function playValues(options: BlackjackOptions, upCard: number): PlayValues {
  const known = tables.get(options) ?? [];
  tables.set(options, known);
  return (known[upCard] ??= valuesAgainst(options, upCard));
}

function valuesAgainst(options: BlackjackOptions, upCard: number): PlayValues {
  const model = options.rules === 'casino' ? casinoModel(options) : CLASSIC;
  const afterDraw = (count: Count, worth: (drawn: Count) => number): number =>
    mean(RANK_VALUES, (value) => worth(model.plus(count, value)));

  const standOn = byCount(({ total }) => {
    const against: (dealer: Count) => number = byCount((dealer) =>
      model.draws(dealer, total)
        ? afterDraw(dealer, against)
        : EVEN_MONEY[compare(total, dealer.total)],
    );
    const holeCards = RANK_VALUES.filter((hole) => upCard + hole !== model.ruledOut);
    return mean(holeCards, (hole) => against(model.plus(model.plus(NO_CARDS, upCard), hole)));
  });
  const stand = ({ total }: Count): number =>
    total > BLACKJACK ? -1 : standOn({ total: Math.max(total, model.alikeUpTo), soft: false });

  const hitOrStand = (count: Count): number =>
    count.total < BLACKJACK ? Math.max(stand(count), hit(count)) : stand(count);
  const hit: (count: Count) => number = byCount((count) => afterDraw(count, hitOrStand));
  const double = byCount((count) => 2 * afterDraw(count, stand));

  function split({ pair = 0, hands = 1, waiting = 0 }: Situation): number {
    const half = plus(NO_CARDS, pair);
    if (pair === ACE) return 2 * afterDraw(half, stand);

    const unsplit = byCount((count) =>
      options.doubleAfterSplit && count.total < BLACKJACK
        ? Math.max(hitOrStand(count), double(count))
        : hitOrStand(count),
    );
    /** The worth of all the one-card `halves`, played in turn, with `spare` splits among them. */
    const together = (halves: number, spare: number): number => {
      if (halves === 0) return 0;
      const others = together(halves - 1, spare);
      const splitAgain = spare > 0 ? together(halves + 1, spare - 1) : -Infinity;
      return mean(RANK_VALUES, (value) =>
        Math.max(unsplit(plus(half, value)) + others, value === pair ? splitAgain : -Infinity),
      );
    };
    // A split also uses up one that a waiting hand might have wanted, so it answers for that too.
    const spare = MAX_HANDS - hands;
    return together(waiting + 2, spare - 1) - together(waiting, spare);
  }

  return { hit, stand, double, split, surrender: () => -1 / 2 };
}

/** Half a bet, paid 2:1 if the hole card counts 10. */
export const insuranceValue = (): number => mean(RANK_VALUES, (hole) => (hole === 10 ? 2 : -1)) / 2;

/** The plays open to the first two cards, given chips enough. */
export function openingPlays(options: BlackjackOptions, { pair }: Situation): BlackjackPlay[] {
  const plays: BlackjackPlay[] = ['hit', 'stand'];
  if (options.rules !== 'casino') return plays;
  plays.push('double');
  if (pair) plays.push('split');
  if (options.surrenderRule === 'late') plays.push('surrender');
  return plays;
}

/** Remembers a function's result for each count. */
function byCount(compute: (count: Count) => number): (count: Count) => number {
  const known: number[] = [];
  return (count) => (known[2 * count.total + Number(count.soft)] ??= compute(count));
}
