// Generated from games.config.js by `npm run generate`. Do not edit.
import { defineGame } from '../../element/define-game.js';
import { BlackjackTable } from '../../games/blackjack-table/element.js';

export { BlackjackTable };

defineGame('blackjack-table', BlackjackTable);

declare global {
  interface HTMLElementTagNameMap {
    'blackjack-table': BlackjackTable;
  }
}
