// Generated from games.config.js by `npm run generate`. Do not edit.
import { define } from '../design/define.js';
import { ColorGuess } from '../games/color-guess/element.js';

export { ColorGuess };

define('color-guess', ColorGuess);

declare global {
  interface HTMLElementTagNameMap {
    'color-guess': ColorGuess;
  }
}
