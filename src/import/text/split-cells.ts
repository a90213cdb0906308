import Papa from 'papaparse';
import { checkColumns, checkRows, MAX_COLUMNS, MAX_ROWS } from '../limits.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { ReadOptions } from '../types.js';
import { splitAtScript } from './scripts.js';
import { DASH, listsSingles, SPACES, withPlainDash } from './separator.js';

// No list has these characters, as a text with one is refused.
const NO_SEPARATOR = '\0';
const UNQUOTED_HASH = '\x01';
const ESCAPED_BAR = '\x02';
const TABBED_SIGN = /\t([=→]|[-=]>|[-–—](?! \d)) (?=\S)/;

export interface SplitRow {
  readonly index: number;
  readonly cells: readonly string[];
  /** Its cells with the separator between them, less the empty ones at its end. */
  readonly line: string;
  /** Whether it starts with a `#` that isn't quoted, which in Anki's files is a comment. */
  readonly isHashed: boolean;
}

type Rows = string[][];
type Report = (code: 'quotes' | 'many-lines' | 'split-once', index: number, words: string) => void;

/** @param offset How many rows of the file come before this text. */
export function splitCells(
  written: string,
  asked: string,
  { quotes, splitOnce, kind }: ReadOptions,
  offset: number,
  doubts: Doubt[],
): SplitRow[] {
  const report: Report = (code, index, words) =>
    doubts.push(doubt(code, atRow(offset + index, words.replaceAll(UNQUOTED_HASH, ''))));
  if (asked && written.split(asked, MAX_ROWS * MAX_COLUMNS + 1).length > MAX_ROWS * MAX_COLUMNS)
    checkColumns(Infinity);
  const [text, separator] = regular(written, asked);
  // People type quotation marks around words, and only programs around cells.
  const isQuoted = quotes ?? /^[\t,;|:]?$/.test(separator);
  let rows = parseRows(text.replace(/^#/gm, `${UNQUOTED_HASH}#`), separator, isQuoted, report);
  checkRows(offset + rows.length);

  rows.forEach((cells, index) => {
    const swollen = quotes === undefined && cells.find((cell) => holdsRows(cell, separator));
    if (swollen) report('many-lines', index, swollen);
  });
  if (separator === ',' && !text.includes('"'))
    rows = rows.map((cells) => withWholeNumbers(cells, listsSingles(kind)));
  if (separator === '\t') rows = linedUp(rows);
  if (splitOnce ?? hasUnquotedSeparators(rows, separator)) {
    const first = rows.findIndex((cells) => cells.length > 2);
    if (!splitOnce) report('split-once', first, rows[first]?.join(separator) ?? '');
    rows = rows.map((cells) =>
      cells.length > 2 ? [cells[0] ?? '', cells.slice(1).join(separator)] : cells,
    );
  }
  return rows.map((all, place) => {
    const width = all.findLastIndex(Boolean) + 1;
    checkColumns(width);
    // One empty cell is kept, which shows that the line had a separator.
    const cells = all
      .slice(0, Math.max(width, 2))
      .map((cell) => cell.replaceAll(UNQUOTED_HASH, '').replaceAll(ESCAPED_BAR, '|'));
    const line = cells.slice(0, width).join(asked);
    return {
      index: offset + place,
      cells,
      line,
      isHashed: Boolean(all[0]?.startsWith(UNQUOTED_HASH)),
    };
  });
}

/** The text with one separator in place of the several ways in which people type it. */
function regular(text: string, separator: string): [text: string, separator: string] {
  const eachLine = (change: (line: string) => string): string =>
    text.split('\n').map(change).join('\n');
  if (separator === DASH) return [eachLine(withPlainDash), DASH];
  // A tab may only line up the signs that divide the lines.
  if (separator === '\t' && text.split('\n').every((line) => !line || TABBED_SIGN.test(line)))
    return [eachLine((line) => line.replace(TABBED_SIGN, '\t')), separator];
  if (separator === SPACES)
    return [eachLine((line) => line.trim().replace(/ {2,}|\u3000/g, SPACES)), SPACES];
  if (separator === '|') {
    // Markdown frames each row of a table.
    const isFramed = !/^[^|\n]+\|/m.test(text.replace(/^ +/gm, ''));
    const unframed = isFramed ? text.replace(/^ *\|/gm, '') : text;
    return [unframed.replaceAll('\\|', ESCAPED_BAR), '|'];
  }
  // A space after a comma would hide the quotation mark that opens the next cell.
  if (separator === ',' || separator === ';')
    return [text.replace(/^("[^"\n]*"[,;]|[^"\n,;]*[,;]) (?="[^"\n]*"$)/gm, '$1'), separator];
  if (separator !== ' ' || !text.split('\n', MAX_COLUMNS).some(splitAtScript))
    return [text, separator];
  return [eachLine((line) => splitAtScript(line)?.join(NO_SEPARATOR) ?? line), NO_SEPARATOR];
}

function parseRows(text: string, separator: string, isQuoted: boolean, report: Report): Rows {
  const parse = (part: string, fastMode: boolean): ReturnType<typeof Papa.parse> =>
    Papa.parse(part, {
      delimiter: separator || NO_SEPARATOR,
      newline: '\n',
      fastMode,
      preview: MAX_ROWS + 1,
    });
  const whole = parse(text, !isQuoted || !text.includes('"'));
  if (whole.errors.length === 0) return whole.data;
  // An open quotation mark swallows the rows after it, unless each line is read alone.
  return text.split('\n', MAX_ROWS + 1).map((line, index) => {
    const { data, errors } = parse(line, false);
    if (errors.length > 0) report('quotes', index, line);
    return (errors.length > 0 ? parse(line, true).data : data)[0] ?? [];
  });
}

/** Puts "10,000 points" together again, in a list that was typed with commas between its cells. */
function withWholeNumbers(cells: readonly string[], arePrizes: boolean): string[] {
  const whole: string[] = [];
  for (const cell of cells) {
    const goesOn =
      (/^000(?!\d)/.test(cell) || (arePrizes && /^\d{3} \p{L}/u.test(cell))) &&
      /(^|[\s\p{Sc}])\d{1,3}(,\d{3})*$/u.test(whole.at(-1)?.slice(-20) ?? '');
    whole.push(goesOn ? `${whole.pop()},${cell}` : cell);
  }
  return whole;
}

/** People press Tab until their second words stand under each other. */
function linedUp(rows: Rows): Rows {
  const filled = rows.map((cells) => cells.filter((cell) => cell.trim()));
  const widths = new Set(
    rows.filter((_, index) => filled[index]?.length === 2).map(({ length }) => length),
  );
  const arePairs = filled.every(({ length }) => length <= 2) && widths.size > 1;
  return arePairs
    ? rows.map((cells, index) => (filled[index]?.length === 2 ? filled[index] : cells))
    : rows;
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
  if (!/^[,;|]$/.test(separator)) return rows.some((cells) => cells.length === 2);
  const isProse = (cell: string | undefined): boolean => /^ \S/.test(cell ?? '');
  return extras.every(isProse) && !rows.every((cells) => cells.length < 2 || isProse(cells[1]));
}
