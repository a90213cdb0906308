import { filledCells, isFilled, rowWords, type Row } from '../grid.js';
import { atRow, doubt, type Doubt } from '../problems.js';
import type { ReadOptions } from '../types.js';
import { meaningsOf } from './heading-words.js';
import { isNumeric } from './weights.js';

/** How far down a heading is looked for, in rows that have something in them. */
const MAX_TITLE_ROWS = 5;
const CAPITALISED = /^\p{Lu}/u;
const IN_CAPITALS = /^\p{Lu}{2}\P{Ll}*$/u;

export interface Top {
  readonly titles: readonly Row[];
  readonly heading?: Row;
  readonly doubts: readonly Doubt[];
}

const about = (code: 'title' | 'heading' | 'maybe-heading', row: Row): Doubt =>
  doubt(code, atRow(row.index, rowWords(row)));

const isLone = (row: Row): boolean => filledCells(row).length === 1;
const isBold = (row: Row | undefined): boolean =>
  row !== undefined && filledCells(row).every((cell) => cell.isBold);

/** Whether an empty row comes before this one, in a list that isn't double-spaced. */
function startsBlock(rows: readonly Row[], place: number): boolean {
  const [above, row, below] = [rows[place - 1], rows[place], rows[place + 1]];
  return Boolean(above && row && row.index > above.index + 1 && below?.index === row.index + 1);
}

/** Finds the titles and the heading among rows that each have something in them. */
export function findTop(rows: readonly Row[], { headingRow, kind }: ReadOptions): Top {
  if (headingRow === null) return { titles: [], doubts: [] };
  if (headingRow !== undefined) {
    const titles = rows.filter(({ index }) => index < headingRow - 1);
    return { titles, heading: rows.find(({ index }) => index === headingRow - 1), doubts: [] };
  }

  const isTable = 2 * rows.filter(isLone).length <= rows.length;
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const firstFull = isTable
    ? Math.max(
        0,
        top.findIndex((row) => !isLone(row)),
      )
    : 0;
  const suspects = new Set<Row>();
  for (const [place, row] of top.entries()) {
    if (place < firstFull || areInSeries(row, rows[place - 1]) || areInSeries(row, rows[place + 1]))
      continue;
    const isFirst = place === firstFull || startsBlock(rows, place);
    const verdict = judge(row, rows.slice(place + 1), { isFirst, isTable, kind });
    const isWellPlaced = (isFirst || (!isTable && place === 1)) && place < rows.length - 1;
    if (verdict === 'sure' || (verdict && isWellPlaced)) {
      const titles = rows.slice(0, place);
      const unsure = titles.filter((title) => !isTable || !isLone(title));
      const all = unsure.map((title) => about('title', title));
      return {
        titles,
        heading: row,
        doubts: verdict === 'sure' ? all : [...all, about('heading', row)],
      };
    }
    if (verdict && isTable && place <= firstFull + 1) suspects.add(row);
  }

  const start = isTable ? firstFull : 1;
  const titles = startsBlock(rows, start) ? rows.slice(0, start) : [];
  const body = rows.slice(isTable ? firstFull : titles.length);
  const isUnderTitle = isTable && firstFull > 0;
  if (body[0] && (isUnderTitle || standsOut(body[0], body))) suspects.add(body[0]);
  const doubts = [...suspects].map((row) => about('maybe-heading', row));
  return { titles, doubts: [...titles.map((title) => about('title', title)), ...doubts] };
}

interface Setting extends Pick<ReadOptions, 'kind'> {
  /** Whether the row is the first that could be played, or the first after an empty one. */
  readonly isFirst: boolean;
  readonly isTable: boolean;
}

/** Whether a row is a heading for sure, or is likely one but could also be played. */
function judge(
  row: Row,
  below: readonly Row[],
  { isFirst, isTable, kind }: Setting,
): 'sure' | 'likely' | undefined {
  const known = meaningsOf(row).filter(({ topic }) => topic);
  const languages = new Set(known.map(({ lang }) => lang).filter(Boolean));
  // Two names of one language are a translation.
  const count = languages.size + known.filter(({ lang }) => !lang).length;
  const isMarked = isFirst && isBold(row) && !isBold(below[0]);
  const isOverNumbers = isFirst && isWordsOverNumbers(row, below);

  if (!isTable && isLone(row)) {
    if (count > 0) return isMarked ? 'sure' : 'likely';
    return isMarked && below[0]?.index === row.index + 1 ? 'likely' : undefined;
  }
  const isVaried = count > 2 && new Set(known.map(({ topic }) => topic)).size > 1;
  if (isMarked || isVaried || (count > 0 && isOverNumbers)) return 'sure';
  // "Front" and "back" may be opposites, and "word" and "palavra" a translation.
  if (count > 1) return languages.size > 0 || (kind && kind !== 'pairs') ? 'sure' : 'likely';
  const namesList =
    kind !== undefined &&
    kind !== 'pairs' &&
    known.some(({ topic }) => topic === 'name' || topic === 'prize');
  return isOverNumbers || namesList ? 'likely' : undefined;
}

/** "Question 1" is no heading beside "Question 2". */
function areInSeries(row: Row, next: Row | undefined): boolean {
  const pattern = (each: Row): string => rowWords(each).replace(/\d+/g, '0');
  return next !== undefined && rowWords(row) !== rowWords(next) && pattern(row) === pattern(next);
}

function isWordsOverNumbers(row: Row, below: readonly Row[]): boolean {
  if (row.cells.some(isNumeric)) return false;
  return row.cells.some((cell, column) => {
    const under = below.map(({ cells }) => cells[column]).filter(isFilled);
    return /\p{L}/u.test(cell.text) && under.length > 1 && under.every(isNumeric);
  });
}

/** Signs of a heading in words that no list knows, which are too weak to leave a row out on. */
function standsOut(first: Row, rows: readonly Row[]): boolean {
  if (first.cells.some(isNumeric) || areInSeries(first, rows[1])) return false;
  const others = rows.slice(1).flatMap(filledCells);
  const isAloneIn = (letters: RegExp): boolean =>
    rows.length > 2 &&
    filledCells(first).every(({ text }) => letters.test(text)) &&
    !others.some(({ text }) => letters.test(text));
  return (
    meaningsOf(first).some(({ topic }) => topic && topic !== 'spare') ||
    isAloneIn(CAPITALISED) ||
    isAloneIn(IN_CAPITALS) ||
    startsBlock(rows, 1)
  );
}
