import { asWord, refuse } from '../../engine/options.js';
import { refuseTooMany } from '../rules/faces.js';
import { FURTHER_ROLES } from '../table/columns.js';
import type { ColumnRole, TableRow } from '../table/rows.js';
import { isAllBold, readInline } from './inline.js';
import { MAX_CHILDREN } from './read-children.js';
import { readData, readFace } from './read-face.js';
import { MARKED, within, type RawFace, type Reading } from './reading.js';
import { readRows } from './rows.js';

const isHeadingCell = (cell: Element): boolean => cell.localName === 'th';

function roleOf(cell: Element): ColumnRole | undefined {
  const written = isHeadingCell(cell) && asWord(cell.getAttribute('data-role'));
  if (!written || /^(prompt|answer)$/.test(written)) return undefined;
  return (
    FURTHER_ROLES.find((role) => role === written) ??
    refuse(`data-role="${written}" must be accept, wrong or note`)
  );
}

/** An editor's way to put a sound in a cell is a player. */
function readCell(cell: Element, around: RawFace, reading: Reading): RawFace | undefined {
  const face = readFace(cell, around, reading);
  const audio = cell.querySelector('audio[src], audio source[src]')?.getAttribute('src');
  return audio ? { ...around, audio, ...face } : face;
}

/** A table's faces: a pair a row. Its caption and its footer are no part of the deck. */
export function readTable(table: HTMLTableElement, around: RawFace, reading: Reading): RawFace[] {
  if (table.rows.length > MAX_CHILDREN) refuseTooMany();
  /** By column, the face that reaches down from a row above, and the last row that it covers. */
  const spanning: { face: RawFace | undefined; until: number }[] = [];
  const roles: ColumnRole[] = [];

  const rows = [...table.rows].flatMap((row, index): TableRow[] => {
    const section = row.parentElement?.localName;
    if (row.hidden || section === 'tfoot') return [];
    const written = [...row.cells].filter((cell) => !cell.hidden);
    const marks = row.hasAttributes()
      ? within(
          row,
          readData((name) => row.getAttribute(name), reading),
        )
      : {};
    const cells = spanning.map(({ face, until }) => (until >= index ? face : undefined));
    const filled: HTMLTableCellElement[] = [];
    let column = 0;
    for (const cell of written) {
      while ((spanning[column]?.until ?? -1) >= index) column++;
      const face = readCell(cell, marks, reading);
      cells[column] = face;
      if (face) filled.push(cell);
      if (cell.rowSpan > 1) spanning[column] = { face, until: index + cell.rowSpan - 1 };
      const role = roleOf(cell);
      for (let left = cell.colSpan; left > 0; left--, column++) if (role) roles[column] = role;
    }
    // One cell across the table is the title of what follows.
    if (cells.filter(Boolean).length === 1 && (filled[0]?.colSpan ?? 1) > 1) return [];
    const isHeading =
      section === 'thead' ||
      written.some(roleOf) ||
      (filled.length > 1 && filled.every(isHeadingCell)) ||
      written.every(isHeadingCell);
    return [
      {
        index,
        cells,
        kind: isHeading ? 'heading' : row.matches(MARKED) ? 'played' : undefined,
        isBold: () =>
          cells.every((face) => !face?.image) &&
          isAllBold(written.flatMap((cell) => readInline(cell))),
      },
    ];
  });
  const { lang, dir } = within(table, around);
  // The table's own language yields to a column's.
  const inTable = (face: RawFace): RawFace => ({
    ...face,
    lang: face.lang ?? lang,
    dir: face.dir ?? (dir === 'rtl' ? dir : undefined),
    further: face.further?.wrong
      ? { ...face.further, wrong: face.further.wrong.map(inTable) }
      : face.further,
  });
  return readRows(rows, reading, { roles }).map(inTable);
}
