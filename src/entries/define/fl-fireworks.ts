import { define } from '../../design/define.js';
import { Fireworks } from '../../design/fireworks.js';

export { Fireworks };

define('fl-fireworks', Fireworks);

declare global {
  interface HTMLElementTagNameMap {
    'fl-fireworks': Fireworks;
  }
}
