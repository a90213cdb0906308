import type { Config } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import type { Environment } from '../../store/environment.js';
import type { StoreValues } from '../../store/options.js';
import type { Cell } from '../../study/rules/puzzles/letters.js';
import { StudyStore } from '../../study/store/study-store.js';
import { wordSearchRules, type WordSearchGame, type WordSearchTypes } from './rules.js';

export type WordSearchState = State<WordSearchTypes>;
export type WordSearchValues = StoreValues<typeof wordSearchRules.options>;

/** The record keeps the move, so it mustn't share a list with the page. */
const copyCell = (cell: Cell): Cell => (Array.isArray(cell) ? [cell[0], cell[1]] : cell);

/** The word search in play. */
export class WordSearchStore extends StudyStore<WordSearchGame, WordSearchValues> {
  constructor(config?: Config<WordSearchValues> | Settings, environment?: Environment) {
    super(wordSearchRules, config, environment);
  }

  /** Marks the line between two cells, if it spells a word that is still to be found. */
  mark(from: Cell, to: Cell): boolean {
    return this.play({ type: 'mark', from: copyCell(from), to: copyCell(to) });
  }

  /** Shows one of `state.words`, which then counts as missed. */
  reveal(word: number): boolean {
    return this.play({ type: 'reveal', word });
  }
}
