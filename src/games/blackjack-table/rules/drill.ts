import type { Random } from '../../../engine/random.js';
import type { Outcome } from '../../../engine/rules.js';
import { ACE, DECK, valueOf, type Card, type Rank } from './cards.js';
import { onPlay } from './coach/advice.js';
import { handsOf, rowsOf, type ChartRow } from './coach/chart.js';
import { openingQuestion, valuesOf, type Question } from './coach/question.js';
import { remember } from './coach/remember.js';
import { VALUES } from './coach/shoe.js';
import { countOf } from './count.js';
import { listedHands, type DRILL_KINDS } from './drill-option.js';
import type { Decision, Hand, House, RuleSet, Table } from './table.js';
import type { BlackjackOptions, BlackjackPlay } from './types.js';

/** The player's cards, and last the dealer's. A list names ranks, and the chart only values. */
type Exercise = readonly (Rank | number)[];

export interface DrillTable extends Table {
  /** The hands to come, after the `exercise` on the table. */
  queue: readonly Exercise[];
  exercise: Exercise;
  /** Each hand that was missed, by its cards' values. */
  misses: ReadonlyMap<string, Exercise>;
  /** While the misses are practised, the finished drill to go back to. */
  readonly finished?: DrillTable;
}

/** How many other hands come before a missed one returns. */
const RETURNS_AFTER = 2;

// Nobody needs practice at hitting 7 or standing on 18.
const HARD = /* @__PURE__ */ rowsOf('hard', 8, 17);
const SOFT = /* @__PURE__ */ rowsOf('soft', 13, 20);
const PAIRS = /* @__PURE__ */ rowsOf('pair', 2, ACE);

const ROWS: Record<(typeof DRILL_KINDS)[number], ChartRow[]> = {
  all: /* @__PURE__ */ HARD.concat(SOFT, PAIRS),
  hard: HARD,
  soft: SOFT,
  pairs: PAIRS,
};

const rowsFor = ({ drill }: BlackjackOptions): ChartRow[] | undefined =>
  ROWS[drill as keyof typeof ROWS];

/** How many hands a drill's list has. An open drill has no end. */
export const listLength = (options: BlackjackOptions): number | undefined =>
  rowsFor(options) ? undefined : listedHands(options.drill as string).length;

/**
 * Flash cards: each round is one decision, with no bet and no luck. It is won if the play is right,
 * and lost if it is a mistake.
 */
export const drill: RuleSet<DrillTable> = {
  open: (empty) => ({ ...empty, queue: [], exercise: [], misses: new Map() }),

  // With `rounds`, a list goes round as often as it must.
  isSpent: ({ queue }, options) =>
    queue.length === 0 && options.rounds === null && !rowsFor(options),

  deal: (table, house) => void dealNext(table, house),

  choices: playsAt,

  decide(table, { options }, decision) {
    const outcome = judge(table, options, decision);
    if (outcome === 'win') return outcome;
    const key = `${valuesOf((table.hands[0] as Hand).cards).sort()} v ${valuesOf(table.dealer)}`;
    if (!table.misses.has(key)) table.misses = new Map(table.misses).set(key, table.exercise);
    return outcome;
  },

  lateActions(table, options) {
    if (!table.finished) return table.misses.size > 0 ? ['practise'] : [];
    return [
      ...(table.phase === 'playing' ? playsAt(table, options) : ['deal' as const]),
      'stopPractice',
    ];
  },

  // Practice ends no round, so the score and the grade stay as they are.
  playOn(table, house, action) {
    if (action === 'practise') {
      const queue = house.random.shuffle([...table.misses.values()]);
      return dealNext({ ...table, queue, finished: table }, house);
    }
    if (action === 'stopPractice' || (action === 'deal' && table.queue.length === 0))
      return table.finished as DrillTable;
    const next = { ...table };
    if (action === 'deal') return dealNext(next, house);
    judge(next, house.options, action as Decision);
    return { ...next, phase: 'over' };
  },

  show: ({ phase, hands, dealer, tally, finished, queue, misses: { size: total } }) => ({
    hands: hands.map(({ cards, outcome }) => ({ cards, ...countOf(cards), outcome })),
    dealer: { cards: dealer[0] ? [dealer[0], null] : [], ...countOf(dealer) },
    active: phase === 'playing' ? 0 : null,
    coach: { decisions: tally.win + tally.loss, best: tally.win },
    ...(finished && {
      practice: { right: total - queue.length - Number(phase === 'playing'), total },
    }),
  }),
};

function dealNext(table: DrillTable, house: House): DrillTable {
  const queue = table.queue.length > 0 ? table.queue : freshQueue(house);
  table.exercise = queue[0] as Exercise;
  table.queue = queue.slice(1);
  const cards = cardsFor(table.exercise, house.random);
  table.dealer = cards.slice(-1);
  table.hands = [{ cards: cards.slice(0, -1), outcome: null }];
  table.phase = 'playing';
  return table;
}

/** Marks the hand. A missed one comes back, unless it is a list's, whose length is fixed. */
function judge(table: DrillTable, options: BlackjackOptions, decision: Decision): Outcome {
  const { queue, exercise, hands, finished } = table;
  const outcome = onPlay(questionAt(table, options), options).isRight(decision) ? 'win' : 'loss';
  if (outcome === 'loss' && (finished || rowsFor(options)))
    table.queue = [...queue.slice(0, RETURNS_AFTER), exercise, ...queue.slice(RETURNS_AFTER)];
  table.hands = hands.map((hand) => ({ ...hand, outcome }));
  return outcome;
}

function playsAt(table: Table, options: BlackjackOptions): BlackjackPlay[] {
  return [...questionAt(table, options).plays];
}

const questionAt = ({ hands, dealer }: Table, options: BlackjackOptions): Question =>
  openingQuestion(valuesOf((hands[0] as Hand).cards), valueOf(dealer[0] as Card), options);

/** The list in order, or else one hand for each cell of the chart's rows, shuffled. */
function freshQueue({ options, random }: House): Exercise[] {
  const hands = rowsFor(options)?.flatMap((row) =>
    VALUES.map((upCard) => [...random.shuffle(random.pick(handsOf(row))), upCard]),
  );
  return hands ? random.shuffle(hands) : listedHands(options.drill as string);
}

const fitting = new Map<Rank | number, Card[]>();

/** Any cards of these ranks or values. None comes twice while its rank has another suit. */
function cardsFor(exercise: Exercise, random: Random): Card[] {
  const cards: Card[] = [];
  for (const wanted of exercise) {
    const all = remember(fitting, wanted, () =>
      DECK.filter((card) => valueOf(card) === wanted || card.slice(0, -1) === wanted),
    );
    const unused = all.filter((card) => !cards.includes(card));
    cards.push(random.pick(unused.length > 0 ? unused : all));
  }
  return cards;
}
