import { define } from '../core/define.js';
import { FortuneSlots } from '../games/fortune-slots/element.js';

export { FortuneSlots };

define('fortune-slots', FortuneSlots);

declare global {
  interface HTMLElementTagNameMap {
    'fortune-slots': FortuneSlots;
  }
}
