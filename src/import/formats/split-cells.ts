import Papa from 'papaparse';
import { checkColumns, checkRows, MAX_ROWS } from '../limits.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { ReadOptions } from '../types.js';

/** Papa Parse needs some separator, even for one column. No list has this one. */
const NO_SEPARATOR = '\0';

export interface Split {
  readonly rows: readonly (readonly string[])[];
  readonly doubts: readonly Doubt[];
}

/** @param offset How many rows of the file come before this text. */
export function splitCells(
  text: string,
  separator: string,
  { quotes, splitOnce }: ReadOptions,
  offset: number,
): Split {
  const doubts: Doubt[] = [];
  const parse = (part: string, isQuoted: boolean): ReturnType<typeof Papa.parse> =>
    Papa.parse(part, {
      delimiter: separator || NO_SEPARATOR,
      newline: '\n',
      fastMode: !isQuoted,
      preview: MAX_ROWS + 1,
    });
  const report = (
    code: 'quotes' | 'many-lines' | 'split-once',
    index: number,
    words: string,
  ): void => void doubts.push(doubt(code, atRow(offset + index, words)));

  const whole = parse(text, quotes !== false);
  let rows = whole.data;
  if (whole.errors.length > 0) {
    // An open quotation mark swallows the rows after it, unless each line is read alone.
    const lines = text.split('\n', MAX_ROWS + 1);
    rows = lines.map((line, index) => {
      const { data, errors } = parse(line, true);
      if (errors.length > 0) report('quotes', index, line);
      return (errors.length > 0 ? parse(line, false).data : data)[0] ?? [];
    });
  }
  checkRows(offset + rows.length);

  rows.forEach((cells, index) => {
    const swollen = quotes === undefined && cells.find((cell) => holdsRows(cell, separator));
    if (swollen) report('many-lines', index, swollen);
  });
  if (splitOnce ?? hasUnquotedSeparators(rows, separator)) {
    const first = rows.findIndex((cells) => cells.length > 2);
    if (!splitOnce) report('split-once', first, rows[first]?.join(separator) ?? '');
    rows = rows.map((cells) =>
      cells.length > 2 ? [cells[0] ?? '', cells.slice(1).join(separator)] : cells,
    );
  }
  rows = rows.map((cells) => cells.slice(0, cells.findLastIndex(Boolean) + 1));
  for (const cells of rows) checkColumns(cells.length);
  return { rows, doubts };
}

/** Two stray quotation marks, rows apart, make a well-formed cell of all that is between them. */
function holdsRows(cell: string, separator: string): boolean {
  if (!separator || !cell.includes('\n')) return false;
  const lines = cell.split('\n');
  const divided = lines.filter((line) => line.replaceAll(`${separator} `, '').includes(separator));
  return divided.length >= lines.length - 1;
}

/** Quizlet quotes nothing, so a definition's own commas or dashes look like further cells. */
function hasUnquotedSeparators(rows: readonly (readonly string[])[], separator: string): boolean {
  const extras = rows.flatMap((cells) => cells.slice(2));
  if (extras.length === 0 || separator === '\t') return false;
  if (separator.endsWith(' ')) return rows.some((cells) => cells.length === 2);
  const isProse = (cell: string | undefined): boolean => /^ \S/.test(cell ?? '');
  return extras.every(isProse) && !rows.every((cells) => cells.length < 2 || isProse(cells[1]));
}
