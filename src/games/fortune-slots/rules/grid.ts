/** Nine symbol ids, row by row. */
export type Grid = readonly string[];

export interface WinningLine {
  /** Three indexes into the grid. */
  readonly cells: readonly number[];
  readonly symbol: string;
}

export const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** The rows, the columns and the diagonals. */
export const PAY_LINES: readonly (readonly [number, number, number])[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export const winningLines = (grid: Grid): WinningLine[] =>
  PAY_LINES.filter(
    (line) => grid[line[0]] === grid[line[1]] && grid[line[1]] === grid[line[2]],
  ).map((cells) => ({
    cells,
    symbol: grid[cells[0]] as string,
  }));
