import { largest, readBits } from './bits.js';
import {
  checksumOf,
  digitsFor,
  GRADE_STEPS,
  OUTCOMES,
  PREFIX,
  TAG_LETTERS,
  tidyName,
  WIDTHS,
  type HandedResult,
  type ItemOutcome,
} from './code.js';

export interface ReadResult extends HandedResult {
  /** As it was first written. */
  readonly code: string;
}

/** Mail's own ways of writing a quotation mark, a space or a line's end, and then all punctuation. */
const NOISE = /&(?:gt|nbsp);|<w?br ?\/?>|=20(?=\r?\n)|[^a-z\d]/gi;
/** Sets a code that was cut or changed apart from words that happen to begin as one does. */
const LOOKS_LIKE_CODE = /^FL1[A-Z\d]{8}/;

/**
 * Finds the result codes in a text, such as a chat, however it has wrapped, quoted or styled them.
 * A code that comes twice is given once. `damaged` counts those that can't be read.
 */
export function readResults(text: string): { results: ReadResult[]; damaged: number } {
  const results = new Map<string, ReadResult>();
  const damaged = new Set<string>();
  const pieces = text.replace(NOISE, '').split(new RegExp(`(?=${PREFIX})`, 'i'));
  for (const piece of pieces) {
    if (piece.slice(0, PREFIX.length).toUpperCase() !== PREFIX) continue;
    try {
      const result = readCode(piece.toUpperCase());
      results.set(result.code, result);
    } catch {
      if (LOOKS_LIKE_CODE.test(piece)) damaged.add(piece);
    }
  }
  return { results: [...results.values()], damaged: damaged.size };
}

/** Reads the code that a text begins with, or throws. */
function readCode(text: string): ReadResult {
  const dataStart = PREFIX.length + digitsFor('length');
  const length = readBits(text.slice(PREFIX.length, dataStart))(WIDTHS.length);
  const start = text.slice(0, dataStart + length);
  const code = start + checksumOf(start);
  if (!text.startsWith(code)) throw new RangeError('The checksum differs.');

  const take = readBits(start.slice(dataStart));
  const orNull = (width: number): number | null => {
    const value = take(width);
    return value === largest(width) ? null : value;
  };
  const several = <Value>(count: number, read: () => Value): Value[] =>
    Array.from({ length: count }, read);

  const list = take(WIDTHS.list);
  const play = take(WIDTHS.play);
  const date = take(WIDTHS.date) * 1000;
  const seconds = orNull(WIDTHS.seconds);
  const steps = orNull(WIDTHS.grade);
  const grade = steps && Math.min(steps / GRADE_STEPS, 1);
  const game = several(take(WIDTHS.tagLength), () => TAG_LETTERS[take(WIDTHS.tagLetter)]).join('');
  const [nameLength, nameWidth] = [take(WIDTHS.nameLength), take(WIDTHS.nameWidth)];
  const letters = several(nameLength, () => take(take(1) ? nameWidth : WIDTHS.ascii));
  const name = tidyName(String.fromCodePoint(...letters));
  const outcomes = several(take(WIDTHS.count), () => OUTCOMES[take(WIDTHS.outcome)] as ItemOutcome);
  return { name, grade, outcomes, game, list, play, date, seconds, code };
}
