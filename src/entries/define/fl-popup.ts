import { define } from '../../design/define.js';
import { Popup } from '../../design/popup.js';

export { Popup };

define('fl-popup', Popup);

declare global {
  interface HTMLElementTagNameMap {
    'fl-popup': Popup;
  }
}
