import { MAX_FACES } from '../../engine/limits.js';
import type { GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { reels } from './thumbnails.js';

export const meta: GameMeta = {
  exportName: 'Slots',
  order: 40,
  budget: 45_200,
  preload: { 'sign-up': '*' },
  content: { kind: 'symbols', min: 2, max: MAX_FACES },
  thumbnail: reels,
  mainSettings: [
    'startCredits',
    'prize',
    'ask',
    'consent',
    'privacyUrl',
    'ctaUrl',
    'topup',
    'sound',
  ],
  texts,
};
