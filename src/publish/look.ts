import type { Look } from './game-setup.js';

export const COLOR_SCHEMES = { light: 'light', dark: 'dark', auto: 'light dark' } as const;

/** The CSS properties that a look may set on a game. Those that it leaves alone are `undefined`. */
export const lookProperties = (look: Look): Record<string, string | undefined> => ({
  'color-scheme': look.scheme && COLOR_SCHEMES[look.scheme],
  '--fl-surface': look.surface,
  '--fl-text': look.text,
  '--fl-accent': look.accent,
  '--fl-radius': look.radius === undefined ? undefined : `${look.radius}em`,
});
