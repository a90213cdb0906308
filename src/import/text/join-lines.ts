import { isFilled, lineOf, type GridCell, type GridRow } from '../grid.js';
import { atRow, doubt, type Doubt } from '../problems.js';

const isFull = (row: GridRow | undefined): row is GridRow =>
  Boolean(row && !row.skip && row.cells.filter(isFilled).length > 1);

/** A spreadsheet would have written the separator before an empty cell. */
const isUndivided = (row: GridRow): boolean =>
  !row.skip && !row.kind && row.cells.length === 1 && isFilled(row.cells[0]);

/** The lines that have no separator, each with the row that it would go on from. */
function strays(rows: readonly GridRow[]): Map<GridRow, GridRow> {
  const found = new Map<GridRow, GridRow>();
  rows.forEach((row, place) => {
    const above = rows[place - 1];
    const start = isFull(above) ? above : above && found.get(above);
    if (start && isUndivided(row)) found.set(row, start);
  });
  return found;
}

/** One stray word may have lost its match, and "Unit 2" heads a section. */
function seemToGoOn(lines: readonly GridRow[], rows: readonly GridRow[]): boolean {
  const texts = lines.map(lineOf);
  const hasTitle = rows[0] !== undefined && isUndivided(rows[0]) && isFull(rows[1]);
  const isTitle = (text: string): boolean =>
    /:$/.test(text) || (/^\p{Lu}/u.test(text) && (hasTitle || /^\S+ \d+\b/.test(text)));
  return (texts.length > 1 || /\s/.test(texts[0] ?? '')) && !texts.every(isTitle);
}

/**
 * Quizlet quotes nothing, so a definition's second line looks like a row. This puts it back.
 * @param isWanted Left out, it is done where the lines seem to go on, with a doubt.
 */
export function joinLines(
  rows: readonly GridRow[],
  isWanted: boolean | undefined,
  doubts: Doubt[],
): readonly GridRow[] {
  const found = strays(rows);
  if (!(isWanted ?? seemToGoOn([...found.keys()], rows))) return rows;
  const joined = new Map<GridRow, GridCell[]>();
  for (const [line, start] of found) {
    const cells = joined.get(start) ?? [...start.cells];
    const last = cells.findLastIndex(isFilled);
    cells[last] = {
      ...cells[last],
      text: `${cells[last]?.text}\n${lineOf(line)}`,
      markup: undefined,
    };
    joined.set(start, cells).set(line, []);
    if (!isWanted) doubts.push(doubt('joined-lines', atRow(line.index, lineOf(line))));
  }
  return rows.map((row) => ({ ...row, cells: joined.get(row) ?? row.cells }));
}
