import { dateToSerial } from 'numfmt';
import {
  ignoring,
  isFilled,
  lineOf,
  tidy,
  type GridCell,
  type Grid,
  type GridRow,
} from '../../grid.js';
import { checkColumns, checkRows, MAX_COLUMNS } from '../../limits.js';
import { atRow, DeckError, doubt, type Doubt } from '../../problems.js';
import { readString, unescaped } from './strings.js';
import { PLAIN, type Style } from './styles.js';
import { childOf, eachElement, isTrue, type XmlElement } from './xml.js';

/** What a workbook's sheets share. */
export interface Shared {
  readonly strings: readonly GridCell[];
  readonly styles: readonly Style[];
  writeNumber(value: number, style: Style): string;
}

/** "C7" is in column 2. */
const columnOf = (reference: string): number =>
  [...reference.replace(/[^A-Z]/g, '')].reduce(
    (sum, letter) => 26 * sum + parseInt(letter, 36) - 9,
    0,
  ) - 1;

export function readSheet(xml: string, shared: Shared): Omit<Grid, 'source'> {
  const rows: GridRow[] = [];
  const doubts: Doubt[] = [];
  const hiddenColumns = new Set<number>();
  let index = -1;

  eachElement(xml, ['col', 'row', 'drawing'], ({ name, attributes, children }) => {
    const isHidden = isTrue(attributes.hidden);
    if (name === 'drawing') doubts.push(doubt('sheet-pictures', {}));
    if (name === 'col' && isHidden) {
      const last = Math.min(Number(attributes.max), MAX_COLUMNS);
      for (let column = Number(attributes.min); column <= last; column++)
        hiddenColumns.add(column - 1);
    }
    if (name !== 'row') return;
    index = attributes.r ? Number(attributes.r) - 1 : index + 1;
    const row = { index, cells: readCells(children, shared) };
    // Formatting alone may reach a sheet's millionth row.
    if (row.cells.length === 0) return;
    if (!Number.isInteger(index) || index < 0) throw new DeckError('damaged', {});
    checkRows(index + 1);
    if (isHidden) doubts.push(doubt('hidden-row', atRow(index, lineOf(row))));
    rows[index] = isHidden ? { ...row, skip: 'faulty' } : row;
  });
  return {
    rows: Array.from(rows, (row: GridRow | undefined, place) => row ?? { index: place, cells: [] }),
    doubts,
    known: { roles: ignoring(hiddenColumns) },
  };
}

function readCells(elements: readonly XmlElement[], shared: Shared): GridCell[] {
  const cells: (GridCell | undefined)[] = [];
  let column = -1;
  for (const element of elements.filter(({ name }) => name === 'c')) {
    const { r: reference, s: styleIndex = 0 } = element.attributes;
    column = reference ? columnOf(reference) : column + 1;
    const style = shared.styles[Number(styleIndex)] ?? PLAIN;
    const cell = readCell(element, style, shared);
    if (!isFilled(cell)) continue;
    checkColumns(column + 1);
    cells[column] = { ...cell, isBold: style.isBold };
  }
  return Array.from(cells, (cell) => cell ?? {});
}

function readCell(element: XmlElement, style: Style, shared: Shared): GridCell {
  const { t: type = 'n' } = element.attributes;
  const inline = childOf(element, 'is');
  if (inline) return readString(inline);
  const value = childOf(element, 'v')?.text ?? '';
  // A file that a script wrote may have formulas that were never worked out.
  if (!value) return childOf(element, 'f') && type !== 'str' ? { text: '#N/A' } : {};
  if (type === 'b') return { text: isTrue(value) ? 'TRUE' : 'FALSE' };
  if (type === 'str' || type === 'e') return { text: tidy(unescaped(value)) };
  if (type === 's') {
    const string = shared.strings[Number(value)];
    if (!string) throw new DeckError('damaged', {});
    return string;
  }
  const number =
    type === 'd' ? dateToSerial((value.match(/\d+/g) ?? []).map(Number)) : Number(value);
  if (number == null || !Number.isFinite(number)) return { text: tidy(value) };
  return { text: tidy(shared.writeNumber(number, style)), number };
}
