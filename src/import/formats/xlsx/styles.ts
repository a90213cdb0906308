import { dateFromSerial, format, isDateFormat } from 'numfmt';
import { elementsOf, hasSwitch, type XmlElement } from './xml.js';

/** Stands for the date that a spreadsheet shows in the form of its reader's country. */
const LOCAL_DATE = 'yyyy-mm-dd';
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
  22: `${LOCAL_DATE} h:mm`,
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};
/** The short date, and the dates of East Asian editions. */
const LOCAL_DATE_ID = /^(14|2[7-9]|3[016]|5[0-47-8])$/;
const DAYS_FROM_1900_TO_1904 = 1462;

export interface Style {
  readonly pattern: string;
  readonly isLocalDate?: boolean;
  readonly isBold?: boolean;
}

export const PLAIN: Style = { pattern: 'General' };

export function readStyles(xml: string): Style[] {
  const listed = (name: string): XmlElement[] => elementsOf(xml, name)[0]?.children ?? [];
  const fonts = listed('fonts');
  const own = new Map(listed('numFmts').map(({ attributes: a }) => [a.numFmtId, a.formatCode]));
  return listed('cellXfs').map(({ attributes: { numFmtId = '0', fontId } }) => {
    const isLocalDate = !own.has(numFmtId) && LOCAL_DATE_ID.test(numFmtId);
    const pattern = isLocalDate ? LOCAL_DATE : (own.get(numFmtId) ?? BUILT_IN[numFmtId]);
    return {
      pattern: pattern ?? PLAIN.pattern,
      isLocalDate,
      isBold: hasSwitch(fonts[Number(fontId)], 'b'),
    };
  });
}

export interface NumberSettings {
  readonly locale?: string;
  /** Workbooks from old Macs count their days from 1904. */
  readonly isFrom1904: boolean;
}

/** Gives a function that writes a number as its cell shows it. */
export function numberWriter({
  locale,
  isFrom1904,
}: NumberSettings): (value: number, style: Style) => string {
  const localDates = locale && new Intl.DateTimeFormat(locale, { timeZone: 'UTC' });
  return (value, { pattern, isLocalDate }) => {
    // A spreadsheet would round a long code, such as a barcode, to fit its column.
    if (/^(general|@)$/i.test(pattern) && Number.isSafeInteger(value)) return String(value);
    const isDay = isFrom1904 && isDateFormat(pattern) && !pattern.includes('[h');
    const serial = isDay ? value + DAYS_FROM_1900_TO_1904 : value;
    if (isLocalDate && localDates) {
      const [year = 0, month = 1, day] = dateFromSerial(serial);
      return localDates.format(Date.UTC(year, month - 1, day));
    }
    return format(pattern, serial, { locale, throws: false, invalid: String(value) }).replace(
      /\s+/g,
      ' ',
    );
  };
}
