import type { Random } from '../../../engine/random.js';
import type { List, Question } from '../list.js';
import { crossWords, linkedTo } from './crossword-layout.js';
import {
  crosswordList,
  splitList,
  type Entry,
  type Puzzle,
  type SplitOptions,
} from './puzzle-list.js';

/** The longer side decides how large the cells are shown, so it counts for more than the area does. */
const SQUARENESS = 1;

export interface CrosswordEntry extends Entry {
  /** Words that begin in one cell share a number. */
  readonly number: number;
  readonly row: number;
  readonly column: number;
  readonly down: boolean;
}

/** Its entries come as clues are listed: those across, and then those down. */
export interface Crossword extends Puzzle<CrosswordEntry> {
  readonly cells: readonly (readonly (string | null)[])[];
}

/** A crossword of the first waiting words. One that finds no place in it waits for the next. */
export function dealCrossword(
  waiting: readonly Question[],
  random: Random,
  most: number,
): Crossword {
  const { entries: offered, count, dir, lang } = crosswordList.offer(waiting, most);
  const lettersIn = (entries: readonly Entry[]): Entry['letters'][] =>
    entries.map(({ letters }) => letters);
  const chosen = linkedTo(0, lettersIn(offered), count).map((index) => offered[index] as Entry);
  const { cells, spots } = crossWords(lettersIn(chosen), random, SQUARENESS);
  const starts = [...new Set(spots.map(({ row, column }) => `${row} ${column}`))];
  const entries = spots
    .map(({ index, ...spot }) => ({
      ...(chosen[index] as Entry),
      ...spot,
      number: starts.indexOf(`${spot.row} ${spot.column}`) + 1,
    }))
    .sort((one, other) => Number(one.down) - Number(other.down));
  return { cells, entries, dir, lang };
}

export const crosswordsOf = (
  list: List,
  options: SplitOptions,
): { puzzles: Crossword[]; leftOut: List } =>
  splitList(crosswordList, list, options, (waiting, random) =>
    dealCrossword(waiting, random, options.words),
  );
