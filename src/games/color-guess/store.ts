import type { Config } from '../../engine/options.js';
import type { State } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import type { Environment } from '../../store/environment.js';
import { GameStore } from '../../store/game-store.js';
import type { StoreValues } from '../../store/options.js';
import { colorRules, type ColorTypes } from './rules.js';
import { colorSteps } from './steps.js';

export type ColorState = State<ColorTypes>;
export type ColorValues = StoreValues<typeof colorRules.options>;

/** The colour game in play. */
export class ColorStore extends GameStore<ColorTypes, ColorValues> {
  constructor(config?: Config<ColorValues> | Settings, environment?: Environment) {
    super({ rules: colorRules, steps: colorSteps }, config, environment);
  }

  /** An empty list stands for colours that have yet to be read. */
  override get ready(): boolean {
    return super.ready && this.values.colors?.length !== 0;
  }

  /** Tries the circle at this index. */
  guess(index: number): boolean {
    return this.play({ type: 'guess', index });
  }

  /** Deals new colours. A round left unsolved ends as a loss. */
  next(): boolean {
    return this.play({ type: 'next' });
  }
}
