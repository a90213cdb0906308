import { dateFromSerial, dateToSerial, format, isDateFormat } from 'numfmt';
import { childrenOf, elementsOf, hasSwitch, type XmlElement } from '../xml.js';

/** The formats that a workbook names only by number. */
const BUILT_IN: Readonly<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  32: 'h:mm',
  33: 'h:mm:ss',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};
/** The short date, and the dates and times of Asian editions, whose form is their reader's own. */
const LOCAL_ID = /^(14|22|2[7-9]|3[014-6]|5[0-8]|7[1-9]|8[01])$/;
const DAY_ID = /^(14|2[7-9]|3[016]|5[0147-8])$/;
const DAYS_FROM_1900_TO_1904 = 1462;
const SECONDS_A_DAY = 86_400;

export interface Style {
  readonly pattern: string;
  /** Whether it is written in a country's way: as a `day`, or as whatever `moment` its value is. */
  readonly local?: 'day' | 'moment';
  readonly isBold?: boolean;
}

export const PLAIN: Style = { pattern: 'General' };
export const MOMENT: Style = { pattern: 'yyyy-mm-dd', local: 'moment' };

export function readStyles(xml: string): Style[] {
  const listed = (list: string, item: string): XmlElement[] =>
    childrenOf(elementsOf(xml, list)[0], item);
  const fonts = listed('fonts', 'font');
  const own = new Map(
    listed('numFmts', 'numFmt').map(({ attributes: a }) => [a.numFmtId, a.formatCode]),
  );
  return listed('cellXfs', 'xf').map(({ attributes: { numFmtId = '0', fontId } }) => {
    const isBold = hasSwitch(fonts[Number(fontId)], 'b');
    const pattern = own.get(numFmtId) ?? BUILT_IN[numFmtId];
    if (pattern || !LOCAL_ID.test(numFmtId)) return { pattern: pattern ?? PLAIN.pattern, isBold };
    return { ...MOMENT, ...(DAY_ID.test(numFmtId) && { local: 'day' }), isBold };
  });
}

export interface ValueSettings {
  readonly locale?: string;
  /** Workbooks from old Macs count their days from 1904. */
  readonly isFrom1904?: boolean;
}

/** Gives a function that writes a value as its cell shows it. */
export function valueWriter({
  locale,
  isFrom1904,
}: ValueSettings): (value: number | boolean, style: Style) => string {
  const localDates = locale && new Intl.DateTimeFormat(locale, { timeZone: 'UTC' });
  const write = (pattern: string, value: number | boolean): string =>
    format(pattern, value, { locale, throws: false, invalid: String(value) }).replace(/\s+/g, ' ');

  return (value, { pattern, local }) => {
    if (typeof value === 'boolean') return write(pattern, value);
    // A spreadsheet would round a long code, such as a barcode, to fit its column.
    if (/^(general|@)$/i.test(pattern) && Number.isSafeInteger(value)) return String(value);
    const isDay = isFrom1904 && isDateFormat(pattern) && !pattern.includes('[h');
    const serial = isDay ? value + DAYS_FROM_1900_TO_1904 : value;
    if (!local) return write(pattern, serial);
    const [year = 0, month = 1, day, , , seconds] = dateFromSerial(serial);
    const date = localDates
      ? localDates.format(Date.UTC(year, month - 1, day))
      : write(pattern, serial);
    const time = write(seconds ? 'h:mm:ss' : 'h:mm', value);
    if (local === 'moment' && value < 1) return time;
    return local === 'day' || Number.isInteger(value) ? date : `${date} ${time}`;
  };
}

/** The number that a workbook would have for a date or a time in ISO's form. */
export function serialOf(iso: string): number {
  const parts = (iso.match(/\d+/g) ?? []).map(Number);
  if (/^\d+-/.test(iso)) return dateToSerial(parts) ?? NaN;
  const [hours = 0, minutes = 0, seconds = 0] = parts;
  return ((hours * 60 + minutes) * 60 + seconds) / SECONDS_A_DAY;
}
