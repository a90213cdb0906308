// What an .xls hides, which its library doesn't tell.
import { MAX_COLUMNS } from '../limits.js';

const RECORD = { start: 0x809, sheet: 0x85, row: 0x208, columns: 0x7d };
const WORKBOOK_START = [0x09, 0x08, 0x10, 0x00, 0x00, 0x06, 0x05, 0x00];
/** A stream starts at a multiple of this, even a short one that shares its sectors. */
const ALIGNMENT = 64;
const HEADER = { sectorShift: 30, tables: 76, tableCount: 109 };

export interface Hidden {
  readonly isSheet: boolean;
  /** From 0. */
  readonly rows: Set<number>;
  readonly columns: Set<number>;
}

/** What is hidden of each sheet, in the workbook's order. */
export function hiddenIn(file: Uint8Array): Hidden[] {
  const stream = workbookStream(file);
  const byStart = new Map<number, Hidden>();
  let sheet: Hidden | undefined;
  for (let at = 0; at + 4 <= stream.byteLength; at += 4 + stream.getUint16(at + 2, true)) {
    const field = (offset: number): number => stream.getUint16(at + 4 + offset, true);
    const type = field(-4);
    if (type === 0) break;
    if (type === RECORD.sheet) {
      const hidden: Hidden = { isSheet: (field(4) & 3) > 0, rows: new Set(), columns: new Set() };
      byStart.set(stream.getUint32(at + 4, true), hidden);
    } else if (type === RECORD.start) sheet = byStart.get(at) ?? sheet;
    else if (type === RECORD.row && field(12) & 0x20) sheet?.rows.add(field(0));
    else if (type === RECORD.columns && field(8) & 1) {
      const last = Math.min(field(2), MAX_COLUMNS);
      for (let column = field(0); column <= last; column++) sheet?.columns.add(column);
    }
  }
  return [...byStart.values()];
}

/** The workbook's records. They lie in sectors, and tables say which sector follows which. */
function workbookStream(file: Uint8Array): DataView {
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  const size = 2 ** view.getUint16(HEADER.sectorShift, true);
  const next = (sector: number): number => {
    const place = Math.floor((4 * sector) / size);
    // The header lists the tables of the first 7 MB. Beyond those, sectors are taken to be in order.
    if (place >= HEADER.tableCount) return sector + 1;
    const table = view.getUint32(HEADER.tables + 4 * place, true);
    return view.getUint32((table + 1) * size + ((4 * sector) % size), true);
  };
  let start = size;
  const startsHere = (byte: number, offset: number): boolean => file[start + offset] === byte;
  while (start < file.length && !WORKBOOK_START.every(startsHere)) start += ALIGNMENT;

  const stream = new Uint8Array(file.length + size);
  let length = 0;
  for (let at = start; at < file.length && length < file.length;) {
    const sector = Math.floor(at / size) - 1;
    const piece = file.subarray(at, (sector + 2) * size);
    stream.set(piece, length);
    length += piece.length;
    at = (next(sector) + 1) * size;
  }
  return new DataView(stream.buffer);
}
