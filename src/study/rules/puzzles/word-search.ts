import type { Random } from '../../../engine/random.js';
import type { List, Question } from '../list.js';
import {
  wordSearchList,
  splitList,
  type Entry,
  type Puzzle,
  type SplitOptions,
} from './puzzle-list.js';
import { hideWords, type Directions, type Line } from './word-search-layout.js';

export interface WordSearchPuzzle extends Puzzle<Entry & Line> {
  readonly cells: readonly (readonly string[])[];
}

/** A word search of the first waiting words. One that finds no place in it waits for the next. */
export function dealWordSearch(
  waiting: readonly Question[],
  random: Random,
  most: number,
  directions: Directions,
): WordSearchPuzzle {
  const { entries: offered, count, dir, lang } = wordSearchList.offer(waiting, most);
  const chosen = offered.slice(0, count);
  const words = chosen.map(({ letters }) => letters);
  const { cells, lines } = hideWords(words, random, directions);
  const entries = chosen.flatMap((entry, index) =>
    lines[index] ? { ...entry, ...lines[index] } : [],
  );
  return { cells, entries, dir, lang };
}

export const wordSearchesOf = (
  list: List,
  options: SplitOptions & { readonly directions: Directions },
): { puzzles: WordSearchPuzzle[]; leftOut: List } =>
  splitList(wordSearchList, list, options, (waiting, random) =>
    dealWordSearch(waiting, random, options.words, options.directions),
  );
