import type { GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { classWheel, prizeWheel, wheelWithCoupon } from './thumbnails.js';

export const meta: GameMeta = {
  exportName: 'Wheel',
  order: 50,
  budget: 44_000,
  preload: { 'sign-up': '[ask]' },
  content: { kind: 'prizes', min: 2, canUse: ({ prompt }) => !!(prompt.text ?? prompt.image) },
  thumbnail: prizeWheel,
  mainSettings: [
    'rounds',
    'ask',
    'consent',
    'privacyUrl',
    'ctaUrl',
    'slices',
    'removeWinner',
    'repeat',
    'sound',
  ],
  durations: ['duration'],
  recipes: {
    promotion: {
      attributes: { rounds: '1', persist: '', repeat: 'daily', slices: 'equal' },
      thumbnail: wheelWithCoupon,
    },
    picker: {
      attributes: { 'remove-winner': '', duration: '4000', fullscreen: '', sound: '', persist: '' },
      thumbnail: classWheel,
    },
  },
  texts,
};
