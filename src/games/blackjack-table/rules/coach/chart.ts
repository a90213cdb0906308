// Basic strategy: one play for each total, however the hand is made up.
import { ACE } from '../cards.js';
import type {
  BlackjackAdvice,
  BlackjackChart,
  BlackjackChartPlace,
  BlackjackOptions,
  BlackjackPlay,
} from '../types.js';
import { openingQuestion, type Question } from './question.js';
import { decksAt, rank, reckon } from './reckon.js';
import { remember } from './remember.js';
import { chanceOf, chanceOfRun, naturalHole, sumOver, VALUES } from './shoe.js';

export type ChartRow = Omit<BlackjackChartPlace, 'upCard'>;

export const rowsOf = (kind: ChartRow['kind'], first: number, last: number): ChartRow[] =>
  Array.from({ length: last - first + 1 }, (_, index) => ({ kind, value: first + index }));

/** The two-card hands of a row. A pair has a row of its own, unless no other hand has its total. */
export function handsOf({ kind, value }: ChartRow): number[][] {
  if (kind === 'pair') return [[value, value]];
  if (kind === 'soft') return [[ACE, value === 12 ? ACE : value - ACE]];
  const unlike = VALUES.filter((high) => high < ACE && value - high >= 2 && value - high < high);
  return unlike.length > 0 ? unlike.map((high) => [high, value - high]) : [[value / 2, value / 2]];
}

/** Where a hand is on the chart. A pair that can't be split goes by its total. */
export const placeOf = ({ cards, total, soft, upCard, plays }: Question): BlackjackChartPlace =>
  plays.includes('split')
    ? { kind: 'pair', value: cards[0] as number, upCard }
    : { kind: soft ? 'soft' : 'hard', value: total, upCard };

/** The chart's play for a hand, among those that are open to it. */
export function chartPlay(question: Question, options: BlackjackOptions): BlackjackPlay {
  return bestIn(cellAt(placeOf(question), options), question.plays);
}

/** The play for every hand against every face-up card. The simple rules have no rows. */
export function strategyChart(options: BlackjackOptions): BlackjackChart {
  const rows = options.rules === 'simple' ? [] : rowsOf('hard', 4, 20);
  if (options.rules === 'casino') rows.push(...rowsOf('soft', 12, 20), ...rowsOf('pair', 2, ACE));
  return {
    upCards: VALUES,
    rows: rows.map((row) => ({
      ...row,
      cells: VALUES.map((upCard) => {
        const cell = cellAt({ ...row, upCard }, options);
        return { best: cell.best, otherwise: bestIn(cell, ['hit', 'stand']) };
      }),
    })),
  };
}

type Cell = BlackjackAdvice & { best: BlackjackPlay };

const cells = new WeakMap<BlackjackOptions, Map<string, Cell>>();

const bestIn = <Play extends BlackjackPlay>({ values }: Cell, plays: readonly Play[]): Play =>
  rank(plays, (play) => values[play] ?? -Infinity).best;

function cellAt(place: BlackjackChartPlace, options: BlackjackOptions): Cell {
  const known = remember(cells, options, () => new Map<string, Cell>());
  return remember(known, `${place.kind} ${place.value} ${place.upCard}`, () =>
    weigh(place, options),
  );
}

/** Each play's mean worth over the cell's hands, weighted by how often each comes to be played. */
function weigh(place: BlackjackChartPlace, options: BlackjackOptions): Cell {
  const { kind, upCard } = place;
  const decks = decksAt(options);
  const questions = handsOf(place).map((cards) => openingQuestion(cards, upCard, options));
  const weightOf = ({ cards }: Question): number => {
    const seen = [upCard, ...cards];
    return chanceOfRun(seen, decks) * (1 - chanceOf(naturalHole(upCard), seen, decks));
  };
  const hands = questions.map((question) => ({
    weight: weightOf(question),
    ...reckon(question, options),
  }));
  const all = sumOver(hands, ({ weight }) => weight);
  const plays = (questions[0] as Question).plays.filter(
    (play) => play !== 'split' || kind === 'pair',
  );
  return rank(
    plays,
    (play) => sumOver(hands, ({ weight, worthOf }) => weight * worthOf(play)) / all,
  );
}
