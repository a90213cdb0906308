// Generated from games.config.js by `npm run generate`. Do not edit.
export * from '../../games/parrot-memory/index.js';
export * from '../../games/color-guess/index.js';
export * from '../../games/blackjack-table/index.js';
export * from '../../games/fortune-slots/index.js';
export * from '../../games/fortune-wheel/index.js';
