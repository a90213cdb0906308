import { readXls as parse } from 'hucre/xlsx';
import { tidy, type Grid, type GridCell } from '../grid.js';
import { atRow, DeckError, doubt, orDamaged } from '../problems.js';
import type { ReadOptions } from '../types.js';
import { readSheets, type Sheet } from './sheets.js';
import { hiddenIn } from './xls-hidden.js';
import { MOMENT, PLAIN, serialOf, valueWriter } from './xlsx/styles.js';

type Value = string | number | boolean | Date | null | undefined;

/** Reads a workbook of Excel 97 to 2003, whose library gives the cells' values but not their looks. */
export async function readXls(bytes: Uint8Array, options: ReadOptions): Promise<Grid> {
  const workbook = await parse(bytes).catch((cause: Error) => {
    // Word's old files, and any with a password, are sound containers with no workbook to read.
    throw new DeckError(cause.cause ? 'damaged' : 'old-excel', {}, { cause });
  });
  const write = valueWriter(options);
  const toCell = (value: Value): GridCell => {
    if (value instanceof Date) {
      // A time alone comes as one on the last days of 1899.
      const iso = value.toISOString().replace(/^1899.*T|\..*/g, '');
      return { text: write(serialOf(iso), MOMENT) };
    }
    if (typeof value === 'number') return { text: write(value, PLAIN), number: value };
    return { text: typeof value === 'boolean' ? write(value, PLAIN) : tidy(value ?? '') };
  };

  const hidden = await orDamaged(() => hiddenIn(bytes));
  const sheets = workbook.sheets.map(({ name, rows }, place): Sheet => ({
    name,
    isHidden: hidden[place]?.isSheet,
    size: rows.flat().filter(Boolean).length,
    readInto(content) {
      rows.forEach((values, index) =>
        content.add(index, values.map(toCell), hidden[place]?.rows.has(index)),
      );
      hidden[place]?.columns.forEach((column) => content.hiddenColumns.add(column));
      // 25% comes as 0.25, and 2³ as 23. A first column's whole numbers only count the rows.
      for (const { index, cells } of content.rows) {
        const suspect = cells.find(
          ({ text = '', number }, column) =>
            /\d/.test(text) && (column > 0 || !Number.isInteger(number)),
        );
        if (suspect)
          return void content.doubts.push(doubt('unformatted', atRow(index, `${suspect.text}`)));
      }
    },
  }));
  return readSheets(sheets, 'xls', options);
}
