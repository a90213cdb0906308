// A result code is `FL1`, the length of its data, the data, and a checksum of all three. It is
// stored data: a change to any of this needs another prefix, and a reader for both.
import { Random } from '../random.js';
import { BITS_A_DIGIT, largest, toBits, toDigits } from './bits.js';

export const PREFIX = 'FL1';
export const OUTCOMES = ['unseen', 'wrong', 'almost', 'right'] as const;
export type ItemOutcome = (typeof OUTCOMES)[number];

/** What a player hands in. */
export interface HandedResult {
  readonly name: string;
  /** The game's tag. */
  readonly game: string;
  /** The same for lists with the same words in the same order. */
  readonly list: number;
  /** Drawn at random as the game ends. With `date`, it tells one play from another. */
  readonly play: number;
  /** When the game ended, by the player's clock, in milliseconds since 1970. */
  readonly date: number;
  /** The time taken, or `null` if that isn't known. */
  readonly seconds: number | null;
  /** From 0 to 1, to four decimals, or `null`. */
  readonly grade: number | null;
  /** One for each item, in the list's order. */
  readonly outcomes: readonly ItemOutcome[];
}

/** The bits that each field takes. The largest `seconds` or `grade` stands for `null`. */
export const WIDTHS = {
  length: 10,
  list: 30,
  play: 20,
  date: 32,
  seconds: 16,
  grade: 14,
  tagLength: 5,
  tagLetter: 6,
  nameLength: 6,
  nameWidth: 5,
  ascii: 7,
  count: 10,
  outcome: 2,
  checksum: 30,
};

export const GRADE_STEPS = 10_000;
export const TAG_LETTERS = '-abcdefghijklmnopqrstuvwxyz0123456789';
export const MAX_NAME_LENGTH = 60;
/** What 100 items leave of 199 characters. */
const MAX_NAME_BITS = 520;

const hash = (text: string, width: number): number =>
  Random.fromSeed(text).below(largest(width) + 1);

export const checksumOf = (start: string): string =>
  toDigits(toBits(hash(start, WIDTHS.checksum), WIDTHS.checksum));

/** By its words, so that it is the same in every game. A picture with no name goes by its item's id. */
export const listIdOf = (
  items: readonly { id: string; prompt: string; answer: string }[],
): number =>
  hash(JSON.stringify(items.map(({ id, prompt, answer }) => [prompt || id, answer])), WIDTHS.list);

/** A name as a code holds it: on one line, and with no control that could reorder a teacher's page. */
export const tidyName = (name: string): string =>
  name
    .normalize()
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim();

/** A letter is a flag and then its number: short for ASCII, or else as wide as the name needs. */
function nameBits(letters: readonly number[]): string {
  const width = Math.max(0, ...letters).toString(2).length;
  const bits = letters
    .map((letter) =>
      letter > largest(WIDTHS.ascii)
        ? `1${toBits(letter, width)}`
        : `0${toBits(letter, WIDTHS.ascii)}`,
    )
    .join('');
  if (bits.length > MAX_NAME_BITS) return nameBits(letters.slice(0, -1));
  return toBits(letters.length, WIDTHS.nameLength) + toBits(width, WIDTHS.nameWidth) + bits;
}

const orNull = (value: number | null, width: number): string =>
  toBits(value === null ? Infinity : Math.min(value, largest(width) - 1), width);

export function writeResult(result: HandedResult): string {
  const { name, game, list, play, date, seconds, grade, outcomes } = result;
  const tag = [...game].slice(0, largest(WIDTHS.tagLength));
  const letters = [...tidyName(name)].slice(0, MAX_NAME_LENGTH);
  const data = toDigits(
    [
      toBits(list, WIDTHS.list),
      toBits(play, WIDTHS.play),
      toBits(date / 1000, WIDTHS.date),
      orNull(seconds, WIDTHS.seconds),
      orNull(grade && grade * GRADE_STEPS, WIDTHS.grade),
      toBits(tag.length, WIDTHS.tagLength),
      ...tag.map((letter) => toBits(TAG_LETTERS.indexOf(letter), WIDTHS.tagLetter)),
      nameBits(letters.map((letter) => letter.codePointAt(0) ?? 0)),
      toBits(outcomes.length, WIDTHS.count),
      ...outcomes.map((outcome) => toBits(OUTCOMES.indexOf(outcome), WIDTHS.outcome)),
    ].join(''),
  );
  const start = PREFIX + toDigits(toBits(data.length, WIDTHS.length)) + data;
  return start + checksumOf(start);
}

export const digitsFor = (field: keyof typeof WIDTHS): number => WIDTHS[field] / BITS_A_DIGIT;
