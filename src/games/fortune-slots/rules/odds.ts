import { CELLS, PAY_LINES } from './grid.js';
import type { Reel } from './reel.js';

/** Cells that must show one symbol, as a bit for each, and how many they are. */
interface Group {
  readonly cells: number;
  readonly size: number;
}

const LINE_BITS = PAY_LINES.map(([a, b, c]) => (1 << a) | (1 << b) | (1 << c));

/** The exact chance of at least one line, by inclusion–exclusion over the 255 sets of lines. */
export function winChance({ chances }: Reel): number {
  // allAlike[n] is the chance that n reels show one symbol.
  const allAlike = [1];
  let powers = chances;
  while (allAlike.length <= CELLS.length) {
    allAlike.push(powers.reduce((sum, power) => sum + power));
    powers = powers.map((power, index) => power * Number(chances[index]));
  }

  /** The chance that the groups hold, and with them a line from `first` on. */
  function anyLine(first: number, groups: readonly Group[]): number {
    const line = LINE_BITS[first];
    if (!line) return 0;
    const joined = join(groups, line);
    const withLine = joined.reduce((chance, { size }) => chance * Number(allAlike[size]), 1);
    return withLine + anyLine(first + 1, groups) - anyLine(first + 1, joined);
  }

  const apart = CELLS.map((cell) => ({ cells: 1 << cell, size: 1 }));
  return Math.min(anyLine(0, apart), 1);
}

/** Makes one group of all those that the line crosses. */
function join(groups: readonly Group[], line: number): Group[] {
  const crossed = groups
    .filter(({ cells }) => cells & line)
    .reduce((a, b) => ({ cells: a.cells | b.cells, size: a.size + b.size }));
  return [crossed].concat(groups.filter(({ cells }) => !(cells & line)));
}
