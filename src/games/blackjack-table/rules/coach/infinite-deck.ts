// What each play is worth, for each chip of the hand's bet, when the best play follows it. Every
// draw is taken to come from an infinite deck, so only totals and the dealer's face-up card matter.
import { ACE, BLACKJACK } from '../cards.js';
import { dealerDraws, EVEN_MONEY, MAX_HANDS, NO_CARDS, plus, type Count } from '../count.js';
import { compare } from '../table.js';
import type { BlackjackOptions, BlackjackPlay } from '../types.js';
import { waitingHands, type Question, type Reckoning } from './question.js';
import { remember } from './remember.js';

/** The values of the thirteen ranks, which are equally likely. */
const RANK_VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, ACE];

const mean = (values: readonly number[], worth: (value: number) => number): number =>
  values.reduce((sum, value) => sum + worth(value), 0) / values.length;

type PlayValues = Readonly<Record<BlackjackPlay | 'wins' | 'busts', (hand: Question) => number>>;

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

export function reckonWithInfiniteDeck(question: Question, options: BlackjackOptions): Reckoning {
  const known = remember(tables, options, (): PlayValues[] => []);
  const values = (known[question.upCard] ??= valuesAgainst(options, question.upCard));
  return {
    worthOf: (play) => values[play](question),
    standWins: () => values.wins(question),
    hitBusts: () => values.busts(question),
  };
}

function valuesAgainst(options: BlackjackOptions, upCard: number): PlayValues {
  const model = options.rules === 'casino' ? casinoModel(options) : CLASSIC;
  const afterDraw = (count: Count, worth: (drawn: Count) => number): number =>
    mean(RANK_VALUES, (value) => worth(model.plus(count, value)));

  const meanOnStanding = (total: number, payouts: typeof EVEN_MONEY): number => {
    const against: (dealer: Count) => number = byCount((dealer) =>
      model.draws(dealer, total)
        ? afterDraw(dealer, against)
        : payouts[compare(total, dealer.total)],
    );
    const holeCards = RANK_VALUES.filter((hole) => upCard + hole !== model.ruledOut);
    return mean(holeCards, (hole) => against(model.plus(model.plus(NO_CARDS, upCard), hole)));
  };
  const standOn = byCount(({ total }) => meanOnStanding(total, EVEN_MONEY));
  const stand = ({ total }: Count): number =>
    total > BLACKJACK ? -1 : standOn({ total: Math.max(total, model.alikeUpTo), soft: false });

  const hitOrStand = (count: Count): number =>
    count.total < BLACKJACK ? Math.max(stand(count), hit(count)) : stand(count);
  const hit: (count: Count) => number = byCount((count) => afterDraw(count, hitOrStand));
  const double = byCount((count) => 2 * afterDraw(count, stand));

  function split(question: Question): number {
    const pair = question.cards[0] as number;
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
    const waiting = waitingHands(question);
    const spare = MAX_HANDS - 1 - question.others.length;
    return together(waiting + 2, spare - 1) - together(waiting, spare);
  }

  const wins = ({ total }: Count): number => meanOnStanding(total, { win: 1, tie: 0, loss: 0 });
  const busts = (count: Count): number =>
    afterDraw(count, ({ total }) => Number(total > BLACKJACK));
  return { hit, stand, double, split, surrender: () => -1 / 2, wins, busts };
}

/** Remembers a function's result for each count. */
function byCount(compute: (count: Count) => number): (count: Count) => number {
  const known: number[] = [];
  return (count) => (known[2 * count.total + Number(count.soft)] ??= compute(count));
}
