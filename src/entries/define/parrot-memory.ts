// Generated from games.config.js by `npm run generate`. Do not edit.
import { defineGame } from '../../element/define-game.js';
import { ParrotMemory } from '../../games/parrot-memory/element.js';

export { ParrotMemory };

defineGame('parrot-memory', ParrotMemory);

declare global {
  interface HTMLElementTagNameMap {
    'parrot-memory': ParrotMemory;
  }
}
