import { define } from '../../design/define.js';
import { FlipCard } from '../../design/flip-card.js';

export { FlipCard };

define('fl-flip-card', FlipCard);

declare global {
  interface HTMLElementTagNameMap {
    'fl-flip-card': FlipCard;
  }
}
