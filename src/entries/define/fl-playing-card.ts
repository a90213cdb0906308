import { define } from '../../design/define.js';
import { PlayingCard } from '../../design/playing-card.js';

export { PlayingCard };

define('fl-playing-card', PlayingCard);

declare global {
  interface HTMLElementTagNameMap {
    'fl-playing-card': PlayingCard;
  }
}
