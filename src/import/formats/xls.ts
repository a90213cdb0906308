import { readXls as parse } from 'hucre/xlsx';
import { dateToSerial } from 'numfmt';
import { tidy, type Grid, type GridCell } from '../grid.js';
import { atRow, DeckError, doubt } from '../problems.js';
import type { ReadOptions } from '../types.js';
import { readSheets, type Sheet } from './sheets.js';
import { MOMENT, PLAIN, valueWriter } from './xlsx/styles.js';

type Value = string | number | boolean | Date | null | undefined;

/** Reads a workbook of Excel 97 to 2003, whose library gives the cells' values but not their looks. */
export async function readXls(bytes: Uint8Array, options: ReadOptions): Promise<Grid> {
  const workbook = await parse(bytes).catch((cause: Error) => {
    // Word's old files, and any with a password, are sound containers with no workbook to read.
    throw new DeckError(cause.cause ? 'damaged' : 'old-excel', {}, { cause });
  });
  const write = valueWriter(options);
  const toCell = (value: Value): GridCell => {
    if (value instanceof Date) return { text: write(serialOf(value), MOMENT) };
    if (typeof value === 'number') return { text: write(value, PLAIN), number: value };
    return { text: typeof value === 'boolean' ? write(value, PLAIN) : tidy(value ?? '') };
  };

  const sheets = workbook.sheets.map(({ name, rows }): Sheet => ({
    name,
    size: rows.flat().filter(Boolean).length,
    readInto(content) {
      rows.forEach((values, index) => content.add(index, values.map(toCell)));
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

/** A time alone comes as one on the last days of 1899. */
function serialOf(date: Date): number {
  const [year = 0, month = 0, day = 0, ...time] = (date.toISOString().match(/\d+/g) ?? []).map(
    Number,
  );
  const serial = dateToSerial([Math.max(year, 1900), month, day, ...time.slice(0, 3)]) ?? 0;
  return year < 1900 ? serial % 1 : serial;
}
