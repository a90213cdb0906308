import { CELLS, PAY_LINES } from './grid.js';
import type { Reel } from './reel.js';

/** The exact chance of at least one line, by inclusion–exclusion over the 255 sets of lines. */
export function winChance({ symbols, totalWeight }: Reel): number {
  // allAlike[n] is the chance that n reels show one symbol.
  const allAlike = [1];
  let powers = symbols.map(() => 1);
  while (allAlike.length <= CELLS.length) {
    powers = symbols.map(({ weight }, index) => (Number(powers[index]) * weight) / totalWeight);
    allAlike.push(powers.reduce((sum, power) => sum + power));
  }

  /** Sums over the sets of lines from `first` on, given groups of cells that must be alike. */
  const sumOverSets = (first: number, groups: (readonly number[])[]): number =>
    PAY_LINES.slice(first).reduce((sum, line, offset) => {
      const crossed = groups.filter((group) => group.some((cell) => line.includes(cell)));
      const joined = [...groups.filter((group) => !crossed.includes(group)), crossed.flat()];
      const chance = joined.reduce((all, group) => all * Number(allAlike[group.length]), 1);
      return sum + chance - sumOverSets(first + offset + 1, joined);
    }, 0);

  const apart = CELLS.map((cell) => [cell]);
  return Math.min(sumOverSets(0, apart), 1);
}
