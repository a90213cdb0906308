// Generated from games.config.js by `npm run generate`. Do not edit.
export * from '../../games/parrot-memory/rules.js';
export * from '../../games/color-guess/rules.js';
export * from '../../games/blackjack-table/rules.js';
export * from '../../games/fortune-slots/rules.js';
export * from '../../games/fortune-wheel/rules.js';
