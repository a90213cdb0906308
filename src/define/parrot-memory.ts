// Generated from games.config.js by `npm run generate`. Do not edit.
import { define } from '../design/define.js';
import { ParrotMemory } from '../games/parrot-memory/element.js';

export { ParrotMemory };

define('parrot-memory', ParrotMemory);

declare global {
  interface HTMLElementTagNameMap {
    'parrot-memory': ParrotMemory;
  }
}
