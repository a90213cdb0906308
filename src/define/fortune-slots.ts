// Generated from games.config.js by `npm run generate`. Do not edit.
import { define } from '../design/define.js';
import { FortuneSlots } from '../games/fortune-slots/element.js';

export { FortuneSlots };

define('fortune-slots', FortuneSlots);

declare global {
  interface HTMLElementTagNameMap {
    'fortune-slots': FortuneSlots;
  }
}
