import { isFilled, lineOf, type Grid, type GridRow } from '../grid.js';
import { atRow, doubt } from '../problems.js';
import type { ReadOptions } from '../types.js';

/**
 * Joins each row to the one above it, for a list that has a word on one line and its match on the
 * next. Unasked, it does so only where empty lines set one column apart in twos.
 */
export function pairLines(
  grid: Grid,
  { pairLines, headingRow, kind = 'pairs' }: ReadOptions,
): Grid {
  const isListed = ({ index, cells, skip, kind }: GridRow): boolean =>
    !skip && kind !== 'title' && index + 1 >= (headingRow ?? 0) && cells.some(isFilled);
  const all = grid.rows.filter(isListed);
  const follows = (rows: readonly GridRow[], place: number): boolean =>
    rows[place]?.index === Number(rows[place - 1]?.index) + 1;
  // An odd line that stands apart at the top is a title.
  const lines = all.length % 2 && !follows(all, 1) ? all.slice(1) : all;
  const isInTwos =
    kind === 'pairs' &&
    lines.length > 2 &&
    lines.length % 2 === 0 &&
    lines.every(
      ({ cells }, at) =>
        cells.filter(isFilled).length === 1 && follows(lines, at) === (at % 2 === 1),
    );
  const [first] = lines;
  if (!first || !(pairLines ?? isInTwos)) return grid;

  const rows = [...grid.rows];
  if (lines !== all && all[0]) rows[all[0].index] = { ...all[0], kind: 'title' };
  lines.forEach((line, place) => {
    const cells = [line, lines[place + 1]].flatMap((each) => each?.cells.filter(isFilled) ?? []);
    rows[line.index] = { ...line, cells: place % 2 ? [] : cells };
  });
  const notice = pairLines ? [] : [doubt('paired-lines', atRow(first.index, lineOf(first)))];
  return { ...grid, rows, doubts: [...grid.doubts, ...notice] };
}
