// Generated from games.config.js by `npm run generate`. Do not edit.
import { define } from '../design/define.js';
import { BlackjackTable } from '../games/blackjack-table/element.js';

export { BlackjackTable };

define('blackjack-table', BlackjackTable);

declare global {
  interface HTMLElementTagNameMap {
    'blackjack-table': BlackjackTable;
  }
}
