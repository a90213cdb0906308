// Generated from games.config.js by `npm run generate`. Do not edit.
export const GAMES: readonly string[] = [
  'parrot-memory',
  'color-guess',
  'blackjack-table',
  'fortune-slots',
  'fortune-wheel',
];

export const EVENTS: readonly string[] = [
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

export const LANGUAGES: readonly string[] = [
  'ar',
  'de',
  'en',
  'es',
  'fr',
  'it',
  'ja',
  'nl',
  'pl',
  'pt-BR',
  'tr',
  'zh-CN',
];

export const THEMES: readonly string[] = ['candy', 'high-contrast', 'paper', 'plain'];
