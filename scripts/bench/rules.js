// Replays and odds, in Node.
import {
  blackjackRules,
  colorRules,
  memoryRules,
  replay,
  slotsOdds,
  slotsRules,
  wheelRules,
} from '../../dist/rules.js';
import { medianOf, ms, printTable, times, verdict } from './figures.js';
import { blackjackMove, colorMoves, recordOf } from './long-records.js';

function elapsed(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}

/** Each gives the moves to try next; the first that is allowed is made. */
const PLAYS = {
  'parrot-memory': [
    memoryRules,
    {},
    (_match, step) => [
      { type: 'deal', cards: 14 },
      ...Array.from({ length: 14 }, (_, index) => ({
        type: 'flip',
        index: (index + step * step) % 14,
      })),
    ],
  ],
  'color-guess': [colorRules, {}, colorMoves],
  'blackjack-table, classic': [blackjackRules, {}, ({ state }) => [blackjackMove(state)]],
  'blackjack-table, casino': [
    blackjackRules,
    { rules: 'casino', startChips: 1_000_000 },
    ({ state }) => [blackjackMove(state)],
  ],
  'fortune-slots': [slotsRules, { startCredits: 1000 }, () => [{ type: 'spin' }]],
  'fortune-wheel': [wheelRules, {}, () => [{ type: 'spin' }]],
};

export async function records() {
  const rows = [];
  for (const [name, play] of Object.entries(PLAYS)) {
    const [short, long] = [5000, 50_000].map((length) => recordOf(length, play));
    const longTime = await medianOf(7, () => elapsed(() => replay(long)));
    const shortTime = await medianOf(7, () => elapsed(() => replay(short)));
    rows.push({
      Game: name,
      '5,000 moves': ms(shortTime),
      '50,000 moves': ms(longTime),
      Ratio: times(longTime / shortTime),
      'Under 200 ms': verdict(longTime < 200),
    });
  }
  printTable('Replaying a record, the median of seven.', rows);
}

export function odds() {
  const faces = Array.from({ length: 50 }, (_, index) => ({
    text: `symbol ${index}`,
    weight: index + 1,
  }));
  const time = elapsed(() => slotsOdds({ faces }));
  printTable('The odds of 50 weighted symbols.', [
    { 'First call': ms(time), 'Under 5 ms': verdict(time < 5) },
  ]);
}
