'use client';

// Generated from games.config.js by `npm run generate`. Do not edit.
import * as elements from '../catalog/classes.js';
import { wrap } from './react-wrapper.js';

export type { GameProps } from './react-wrapper.js';

// Marked pure, so that a bundler leaves out the games that an app doesn't use.
export const ParrotMemory = /* @__PURE__ */ wrap('parrot-memory', elements.ParrotMemory, {
  onPairMatch: 'pair-match',
  onPairMiss: 'pair-miss',
});
export const ColorGuess = /* @__PURE__ */ wrap('color-guess', elements.ColorGuess, {});
export const BlackjackTable = /* @__PURE__ */ wrap('blackjack-table', elements.BlackjackTable, {});
export const FortuneSlots = /* @__PURE__ */ wrap('fortune-slots', elements.FortuneSlots, {
  onPlayerRegister: 'player-register',
  onCreditsChange: 'credits-change',
  onTopupRequest: 'topup-request',
});
export const FortuneWheel = /* @__PURE__ */ wrap('fortune-wheel', elements.FortuneWheel, {
  onPlayerRegister: 'player-register',
});
