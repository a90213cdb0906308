// Generated from games.config.js by `npm run generate`. Do not edit.
import { defineGame } from '../../element/define-game.js';
import { FortuneWheel } from '../../games/fortune-wheel/element.js';

export { FortuneWheel };

defineGame('fortune-wheel', FortuneWheel);

declare global {
  interface HTMLElementTagNameMap {
    'fortune-wheel': FortuneWheel;
  }
}
