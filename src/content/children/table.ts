import { refuseTooMany } from '../rules/faces.js';
import { isAllBold, readInline } from './inline.js';
import { MAX_CHILDREN } from './read-children.js';
import { readData, readFace } from './read-face.js';
import { MARKED, within, type RawFace, type Reading } from './reading.js';
import { readColumns, type Row } from './rows.js';

const isHeadingCell = (cell: Element): boolean => cell.localName === 'th';

/** A table's faces: a pair a row. Its caption and its footer are no part of the deck. */
export function readTable(table: HTMLTableElement, around: RawFace, reading: Reading): RawFace[] {
  if (table.rows.length > MAX_CHILDREN) refuseTooMany();
  /** By column, the face that reaches down from a row above, and the last row that it covers. */
  const spanning: { face: RawFace | undefined; until: number }[] = [];

  const rows = [...table.rows].flatMap((row, index): Row[] => {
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
      const face = readFace(cell, marks, reading);
      cells[column] = face;
      if (face) filled.push(cell);
      if (cell.rowSpan > 1) spanning[column] = { face, until: index + cell.rowSpan - 1 };
      column += cell.colSpan;
    }
    // One cell across the table is the title of what follows.
    if (cells.filter(Boolean).length === 1 && (filled[0]?.colSpan ?? 1) > 1) return [];
    const isHeading =
      section === 'thead' ||
      (filled.length > 1 && filled.every(isHeadingCell)) ||
      written.every(isHeadingCell);
    return [
      {
        name: `row ${index + 1}`,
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
  return readColumns(rows, reading).map((face) => ({
    ...face,
    lang: face.lang ?? lang,
    dir: face.dir ?? (dir === 'rtl' ? dir : undefined),
  }));
}
