import { isObject, type Json } from '../../../engine/json.js';
import type { Random } from '../../../engine/random.js';
import { CELLS, PAY_LINES, winningLines, type Grid } from './grid.js';
import { drawSymbol, type Reel } from './reel.js';

/** What a server may add to its decision. */
export interface SpinExtras {
  /** Shown in place of the usual text. */
  readonly message?: string;
  readonly data?: Json;
}

/** A server's decision: the grid itself, or whether the spin wins and, if it likes, with what. */
export type SpinAnswer = SpinExtras &
  (
    | { readonly grid: Grid; readonly win?: boolean; readonly symbol?: string }
    | { readonly grid?: undefined; readonly win: boolean; readonly symbol?: string }
  );

const MAX_MESSAGE_LENGTH = 500;
const MAX_DATA_LENGTH = 4_000;

/** Says what is wrong with an answer that is already JSON, if anything is. */
export function faultInAnswer(answer: unknown, reel: Reel): string | undefined {
  if (!isObject(answer)) return 'it must be {grid} or {win}';
  const { grid, win, symbol, message = '', data = null } = answer;
  const isSymbol = (id: unknown): boolean => reel.ids.includes(id as string);

  if (symbol !== undefined && !isSymbol(symbol)) return 'symbol must be the id of a symbol';
  if (typeof message !== 'string' || message.length > MAX_MESSAGE_LENGTH) {
    return `message must be text of at most ${MAX_MESSAGE_LENGTH} characters`;
  }
  if (JSON.stringify(data).length > MAX_DATA_LENGTH) {
    return `data must be at most ${MAX_DATA_LENGTH} characters of JSON`;
  }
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
