import { ignoring, tidy, type GridCell, type Grid, type GridRow } from '../grid.js';
import { atRow, DeckError, doubt, type Doubt } from '../problems.js';
import type { ReadOptions } from '../types.js';
import { readAnkiRow } from './anki.js';
import { readHtml } from './html.js';
import { readPreamble } from './preamble.js';
import { guessSeparator } from './separator.js';
import { splitCells } from './split-cells.js';

/** Control characters, which only a binary file has, or the start of a web page, XML or JSON. */
// eslint-disable-next-line no-control-regex
const NOT_A_LIST = /[\0-\x08\x0e-\x19]|^\s*(<(\?xml|!doctype|html|table)|\[?\s*\{\s*"|\[\s*\[)/i;
const HTML = /<br ?\/?>|<\/(b|i|u|div|span|p|su[bp])>|<img |&(nbsp|amp|lt|gt|quot);/i;

/** The line under the heading of a table in Markdown. */
const TABLE_RULE = /^\|? ?:?-{3,}:? ?(\| ?:?-{3,}:? ?)+\|?$/;

const isMarkdownOnly = (line: string): boolean => line === '```' || TABLE_RULE.test(line);

/** Reads a paste, CSV, TSV, or an export of Anki or Quizlet. */
export function readText(written: string, options: ReadOptions): Grid {
  if (NOT_A_LIST.test(written)) throw new DeckError('not-a-list', {});
  const text = withoutEmptyEnd(written.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
  const preamble = readPreamble(text);
  const rest = text.slice(preamble.lines.reduce((length, line) => length + line.length + 1, 0));
  const rowSeparator =
    options.rowSeparator ?? (preamble.isAnki ? '\n' : rowSeparatorOf(rest, options));
  const body = rowSeparator === '\n' ? rest : rest.replaceAll(rowSeparator, '\n');

  // A file that was saved again may still name the separator that it once had.
  const named =
    preamble.separator && body.includes(preamble.separator) ? preamble.separator : undefined;
  const stated = options.separator ?? named;
  const { separator, other } =
    stated === undefined ? guessSeparator(body, options.kind) : { separator: stated };
  const offset = preamble.lines.length;
  const split = splitCells(body, separator, options, offset);
  const doubts: Doubt[] = [...split.doubts];
  const findRow = (test: (line: string) => boolean): ReturnType<typeof atRow> | undefined => {
    const index = split.rows.findIndex((cells) => test(cells.join(separator)));
    return index < 0 ? undefined : atRow(offset + index, split.rows[index]?.join(separator) ?? '');
  };

  const divisible = other && findRow((line) => line.includes(other));
  if (divisible) doubts.push(doubt('separator', { ...divisible, separator, other }));
  const isHtml = options.html ?? preamble.html;
  const tagged = isHtml === undefined && findRow((line) => HTML.test(line));
  if (tagged) doubts.push(doubt('html', tagged));

  const toCell = (cell: string): GridCell => (isHtml ? readHtml(cell) : { text: tidy(cell) });
  const settings = preamble.lines.map((line, index): GridRow => ({
    index,
    cells: [{ text: line }],
    skip: 'setting',
  }));
  const rows = split.rows.map((cells, index): GridRow => {
    const row = { index: offset + index, cells: cells.map(toCell) };
    if (isMarkdownOnly(cells.join(separator))) return { ...row, skip: 'setting' };
    if (split.rows[index + 1]?.join(separator).match(TABLE_RULE)) {
      return { ...row, cells: row.cells.map((cell) => ({ ...cell, isBold: true })) };
    }
    return preamble.isAnki || isHtml ? readAnkiRow(row, doubts) : row;
  });
  return {
    source: { format: preamble.isAnki ? 'anki' : 'text', separator, rowSeparator },
    rows: [...settings, ...rows],
    doubts,
    known: { roles: ignoring(preamble.spareColumns), ...(preamble.isAnki && { headingRow: null }) },
  };
}

/** Spreadsheets may save thousands of rows of bare separators under a list. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && '\n\t ,;\x1a'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** Quizlet can put semicolons between rows, on a single line, and names are typed so with commas. */
function rowSeparatorOf(text: string, { kind }: ReadOptions): string {
  if (text.includes('\n')) return '\n';
  if (kind === 'singles') return ['\t', ';', ','].find((mark) => text.includes(mark)) ?? '\n';
  const pieces = text.split(';', 3).filter((piece) => piece.trim());
  const areRows = ['\t', ',', ' - '].some((mark) => pieces.every((piece) => piece.includes(mark)));
  return pieces.length > 1 && areRows ? ';' : '\n';
}
