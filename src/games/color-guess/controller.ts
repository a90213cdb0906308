import { GameController, type GameConfig, type GameHost } from '../../base/game-controller.js';
import { colorRules, type ColorTypes } from './rules.js';

/** The colour game, for any Lit element. */
export class ColorController extends GameController<ColorTypes> {
  constructor(host: GameHost, config?: GameConfig) {
    super(host, colorRules, config);
  }

  guess(index: number): boolean {
    return this.play({ type: 'guess', index });
  }

  next(): boolean {
    return this.play({ type: 'next' });
  }
}
