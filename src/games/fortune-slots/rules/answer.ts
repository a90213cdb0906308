import { isObject } from '../../../engine/json.js';
import { refuse } from '../../../engine/options.js';
import type { Random } from '../../../engine/random.js';
import {
  asId,
  faultInExtras,
  tidyAnswer,
  type AnswerExtras,
} from '../../../promotions/rules/answer.js';
import { CELLS, PAY_LINES, winningLines, type Grid } from './grid.js';
import { drawSymbol, type Reel } from './reel.js';

/** A server's decision: the grid itself, or whether the spin wins and, if it likes, with what. */
export type SpinAnswer = AnswerExtras &
  (
    | { readonly grid: Grid; readonly win?: boolean; readonly symbol?: string }
    | { readonly grid?: undefined; readonly win: boolean; readonly symbol?: string }
  );

/** A server's reply as it is recorded. Refuses a bad one. */
export function readAnswer(reply: unknown, reel: Reel): SpinAnswer {
  const answer = tidyAnswer(reply, ({ grid, win, symbol }) => ({
    grid: Array.isArray(grid) ? grid.map(asId) : grid,
    win,
    symbol: asId(symbol),
  }));
  const fault = faultInAnswer(answer, reel);
  return fault ? refuse(fault) : (answer as SpinAnswer);
}

/** Says what is wrong with an answer that is already JSON, if anything is. */
export function faultInAnswer(answer: unknown, reel: Reel): string | undefined {
  if (!isObject(answer)) return 'it must be {grid} or {win}';
  const { grid, win, symbol } = answer;
  const isSymbol = (id: unknown): boolean => reel.ids.includes(id as string);

  if (symbol !== undefined && !isSymbol(symbol)) return 'symbol must be the id of a symbol';
  const fault = faultInExtras(answer);
  if (fault) return fault;
  if (grid === undefined) return typeof win === 'boolean' ? undefined : 'win must be true or false';
  if (!Array.isArray(grid) || grid.length !== CELLS.length || !grid.every(isSymbol)) {
    return 'grid must be nine symbol ids';
  }
  const winners = winningLines(grid).map((line) => line.symbol);
  const isWin = winners.length > 0;
  const agrees = (win ?? isWin) === isWin && (!isWin || !symbol || winners.includes(`${symbol}`));
  return agrees ? undefined : 'win and symbol must agree with grid';
}

/** A grid that agrees with the answer. */
export function gridFor(answer: SpinAnswer, reel: Reel, random: Random): Grid {
  if (answer.grid) return answer.grid;
  let grid: string[];
  // Weights play no part here: with lopsided ones, a grid without a line might never come up.
  do grid = CELLS.map(() => random.pick(reel.ids));
  while (winningLines(grid).length > 0);

  if (answer.win) {
    const symbol = answer.symbol ?? drawSymbol(reel, random);
    for (const cell of random.pick(PAY_LINES)) grid[cell] = symbol;
  }
  return grid;
}
