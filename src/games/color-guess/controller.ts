import { GameController, type GameConfig, type GameHost } from '../../element/game-controller.js';
import type { ColorTypes } from './rules.js';
import { ColorStore, type ColorValues } from './store.js';

/** The colour game, for any Lit element. */
export class ColorController extends GameController<ColorTypes, ColorValues, ColorStore> {
  constructor(host: GameHost, config?: GameConfig<ColorValues>) {
    super(host, ColorStore, config);
  }

  guess(index: number): boolean {
    return this.store.guess(index);
  }

  next(): boolean {
    return this.store.next();
  }
}
