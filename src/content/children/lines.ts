import { refuseTooMany } from '../rules/faces.js';
import type { Markup } from '../rules/markup.js';
import type { TableRow } from '../table/rows.js';
import { BREAK, isAllBold, readInline, toWords } from './inline.js';
import { MAX_CHILDREN } from './read-children.js';
import type { RawFace, Reading } from './reading.js';
import { readRows } from './rows.js';

/** Anki's exports begin with lines such as `#separator:tab` and `#deck column:2`. */
const SETTING = /^#[a-z ]+:/;
const COLUMN_NAMES = '#columns:';
const QUOTED = /^"((?:[^"]|"")*)"$/;
const OTHER_COLUMN = /^#[a-z]+ column:(\d+)/;

/** Cuts markup at each `separator` in its text, and at each break. Emphasis goes on across a cut. */
function split(markup: Markup, separator: string): Markup[] {
  const pieces: Markup[number][][] = [[]];
  for (const node of markup) {
    const cut: Markup[] =
      typeof node === 'string'
        ? node.split(separator).map((text) => [text])
        : node === BREAK
          ? [[], []]
          : split(node.children ?? [], separator).map((children) => [{ ...node, children }]);
    pieces.at(-1)?.push(...(cut[0] ?? []));
    for (const piece of cut.slice(1)) pieces.push([...piece]);
  }
  return pieces;
}

/** Spreadsheets put quotes around a cell that has quotes in it, and some around every cell. */
function unquoted(cells: readonly RawFace[]): RawFace[] {
  const areAllQuoted = cells.every(({ text }) => !text || QUOTED.test(text));
  return cells.map((cell) => {
    const inner = QUOTED.exec(cell.text ?? '')?.[1];
    const isWrapped = inner !== undefined && !cell.markup && (areAllQuoted || inner.includes('""'));
    return isWrapped ? { ...cell, text: inner.replaceAll('""', '"') } : cell;
  });
}

/** Lines with a tab between the two sides, as spreadsheets and flash-card programs copy them. */
export function readLines(nodes: readonly Node[], around: RawFace, reading: Reading): RawFace[] {
  const written = nodes.flatMap((node) => readInline(node));
  const lines = split(written, '\n').filter((line) => toWords(line).text);
  if (lines.length > MAX_CHILDREN) refuseTooMany();
  const otherColumns: number[] = [];

  const rows = lines.flatMap((line, index): TableRow[] => {
    const cells = unquoted(split(line, '\t').map((cell) => ({ ...around, ...toWords(cell) })));
    // Tabs also indent a line.
    const unindented = cells.slice(cells.findIndex(({ text }) => text));
    const first = unindented[0]?.text ?? '';
    // After one such line, any that starts with `#` is a setting or a comment.
    const isComment = otherColumns.length > 0 && first.startsWith('#');
    const namesColumns = first.startsWith(COLUMN_NAMES);
    if (namesColumns) unindented[0] = { ...around, text: first.slice(COLUMN_NAMES.length) };
    else if (isComment || (SETTING.test(first) && !unindented[1]?.text)) {
      otherColumns.push(Number(OTHER_COLUMN.exec(first)?.[1]) - 1);
      return [];
    }
    return [
      {
        index,
        cells: unindented.map((cell, column) =>
          cell.text && !otherColumns.includes(column) ? cell : undefined,
        ),
        kind: namesColumns ? 'heading' : undefined,
        isBold: () => isAllBold(line),
      },
    ];
  });
  return readRows(rows, reading);
}
