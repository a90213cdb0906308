// Generated from games.config.js by `npm run generate`. Do not edit.
import { defineGame } from '../../element/define-game.js';
import { ColorGuess } from '../../games/color-guess/element.js';

export { ColorGuess };

defineGame('color-guess', ColorGuess);

declare global {
  interface HTMLElementTagNameMap {
    'color-guess': ColorGuess;
  }
}
