import type { Config } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import type { Environment } from '../../store/environment.js';
import type { StoreValues } from '../../store/options.js';
import { StudyStore } from '../../study/store/study-store.js';
import { crosswordRules, type CrosswordGame, type CrosswordTypes } from './rules.js';

export type CrosswordState = State<CrosswordTypes>;
export type CrosswordValues = StoreValues<typeof crosswordRules.options>;

/** The crossword in play. */
export class CrosswordStore extends StudyStore<CrosswordGame, CrosswordValues> {
  constructor(config?: Config<CrosswordValues> | Settings, environment?: Environment) {
    super(crosswordRules, config, environment);
  }

  /** Writes a text over one of `state.words`, from its first cell. `_` leaves a cell empty. */
  enter(word: number, text: string): boolean {
    return this.play({ type: 'enter', word, text });
  }

  /** Judges each word that is filled in, which is its first attempt if it has had none. */
  check(): boolean {
    return this.play({ type: 'check' });
  }

  /** Shows one of `state.words`, which then counts as missed. */
  reveal(word: number): boolean {
    return this.play({ type: 'reveal', word });
  }
}
