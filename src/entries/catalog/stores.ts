// Generated from games.config.js by `npm run generate`. Do not edit.
export * from '../../games/parrot-memory/store.js';
export * from '../../games/color-guess/store.js';
export * from '../../games/blackjack-table/store.js';
export * from '../../games/fortune-slots/store.js';
export * from '../../games/fortune-wheel/store.js';
