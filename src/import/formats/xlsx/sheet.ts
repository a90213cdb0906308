import { isFilled, tidy, type GridCell } from '../../grid.js';
import { MAX_COLUMNS } from '../../limits.js';
import { DeckError } from '../../problems.js';
import type { SheetContent } from '../sheets.js';
import { childOf, childrenOf, eachElement, isTrue, textOf, type XmlElement } from '../xml.js';
import { readString, unescaped } from './strings.js';
import { PLAIN, serialOf, type Style } from './styles.js';

/** What a workbook's sheets share. */
export interface Shared {
  readonly styles: readonly Style[];
  stringAt(place: number): GridCell | undefined;
  write(value: number | boolean, style: Style): string;
}

/** "C7" is in column 2. */
const columnOf = (reference: string): number =>
  [...reference.replace(/[^A-Z]/g, '')].reduce(
    (sum, letter) => 26 * sum + parseInt(letter, 36) - 9,
    0,
  ) - 1;

export function readSheet(xml: string, shared: Shared, content: SheetContent): void {
  let index = -1;
  eachElement(xml, ['col', 'row'], (each) => {
    const { r: number, min, max, hidden } = each.attributes;
    if (each.name === 'row') {
      index = number ? Number(number) - 1 : index + 1;
      content.add(index, readCells(each, shared), isTrue(hidden));
    } else if (isTrue(hidden)) {
      const last = Math.min(Number(max), MAX_COLUMNS);
      for (let column = Number(min); column <= last; column++)
        content.hiddenColumns.add(column - 1);
    }
  });
}

function readCells(row: XmlElement, shared: Shared): GridCell[] {
  const cells: GridCell[] = [];
  let column = -1;
  for (const element of childrenOf(row, 'c')) {
    const { r: reference, s: styleIndex = 0 } = element.attributes;
    column = reference ? columnOf(reference) : column + 1;
    const style = shared.styles[Number(styleIndex)] ?? PLAIN;
    const cell = readCell(element, style, shared);
    if (isFilled(cell)) cells[column] = { ...cell, isBold: style.isBold };
  }
  return cells;
}

function readCell(element: XmlElement, style: Style, shared: Shared): GridCell {
  const { t: type = 'n' } = element.attributes;
  const inline = childOf(element, 'is');
  if (inline) return readString(inline);
  const value = textOf(childOf(element, 'v'));
  // A file that a script wrote may have formulas that were never worked out.
  if (!value) return childOf(element, 'f') && type !== 'str' ? { text: '#N/A' } : {};
  if (type === 'b') return { text: shared.write(isTrue(value), PLAIN) };
  if (type === 'str' || type === 'e') return { text: tidy(unescaped(value)) };
  if (type === 's') {
    const string = shared.stringAt(Number(value));
    if (!string) throw new DeckError('damaged', {});
    return string;
  }
  const number = type === 'd' ? serialOf(value) : Number(value);
  const isShownAsWritten = type === 'd' && style.pattern === PLAIN.pattern;
  if (!Number.isFinite(number) || isShownAsWritten) return { text: tidy(value) };
  return { text: tidy(shared.write(number, style)), number };
}
