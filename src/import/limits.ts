import { DeckError } from './problems.js';

const MAX_MEGABYTES = 20;
const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_ROWS = 10_000;
/** Rows are padded to one length, so one stray cell far to the right would fill the memory. */
export const MAX_COLUMNS = 100;

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new DeckError('too-large', { megabytes: MAX_MEGABYTES });
}

export function checkRows(count: number): void {
  if (count > MAX_ROWS) throw new DeckError('too-many-rows', { limit: MAX_ROWS });
}

export function checkColumns(count: number): void {
  if (count > MAX_COLUMNS) throw new DeckError('too-many-columns', { limit: MAX_COLUMNS });
}

/** Counts matches, and stops at a limit. */
export function atMost(limit: number, matches: Iterator<unknown>): number {
  let count = 0;
  while (count < limit && !matches.next().done) count++;
  return count;
}
