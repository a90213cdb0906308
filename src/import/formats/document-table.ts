import { isFilled, type GridCell, type GridRow } from '../grid.js';
import { checkColumns } from '../limits.js';
import { cellOf, isShown } from './inline.js';
import { childOf, childrenOf, descendantsOf, type XmlElement } from './xml.js';

export interface DocumentTable {
  readonly rows: readonly Omit<GridRow, 'index'>[];
  readonly width: number;
}

/** The rows of a table that holds a list. One that only frames or lays out a page gives none. */
export function readTable(table: XmlElement): DocumentTable | undefined {
  if (descendantsOf(table, 'table').length > 0) return undefined;
  const [head, foot] = [childOf(table, 'thead'), childOf(table, 'tfoot')];
  const [headings, footers] = [childrenOf(head, 'tr'), childrenOf(foot, 'tr')];
  /** By column, the cell that reaches down from a row above, and the last row that it covers. */
  const spanning: { cell: GridCell; until: number }[] = [];

  const rows = descendantsOf(table, 'tr')
    .filter((row) => isShown(row) && !footers.includes(row))
    .map((row, index): DocumentTable['rows'][number] => {
      const written = childrenOf(row, 'td', 'th').filter(isShown);
      const cells = Array.from(spanning, (above) => (above?.until >= index ? above.cell : {}));
      let column = 0;
      let isAcross = false;
      for (const each of written) {
        while (Number(spanning[column]?.until) >= index) column++;
        const { colspan, rowspan, continues } = each.attributes;
        const cell = continues ? (spanning[column]?.cell ?? {}) : cellOf(each);
        checkColumns(column + 1);
        cells[column] = cell;
        spanning[column] = { cell, until: index + (Number(rowspan) || 1) - 1 };
        column += Number(colspan) || 1;
        isAcross ||= isFilled(cell) && Number(colspan) > 1;
      }
      const isTitle = isAcross && cells.filter(isFilled).length === 1;
      const isHeading =
        headings.includes(row) ||
        (written.length > 0 && written.every(({ name }) => name === 'th'));
      return {
        cells: Array.from(cells, (cell) => cell ?? {}),
        kind: isTitle ? 'title' : isHeading ? 'heading' : undefined,
      };
    });
  const holdsList = rows.some(
    ({ cells }) => cells.filter(isFilled).length > 1 || cells.some(({ image }) => image),
  );
  return holdsList ? { rows, width: spanning.length } : undefined;
}
