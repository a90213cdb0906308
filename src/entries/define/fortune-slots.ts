// Generated from games.config.js by `npm run generate`. Do not edit.
import { defineGame } from '../../element/define-game.js';
import { FortuneSlots } from '../../games/fortune-slots/element.js';

export { FortuneSlots };

defineGame('fortune-slots', FortuneSlots);

declare global {
  interface HTMLElementTagNameMap {
    'fortune-slots': FortuneSlots;
  }
}
