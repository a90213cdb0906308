// Generated from games.config.js by `npm run generate`. Do not edit.
export const GAME_EVENTS = [
  'game-start',
  'game-move',
  'state-change',
  'game-end',
  'game-error',
  'pair-match',
  'pair-miss',
  'player-register',
  'credits-change',
  'topup-request',
];
