import type { GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { calendar, paints } from './thumbnails.js';

export const meta: GameMeta = {
  exportName: 'Color',
  order: 20,
  budget: 32_200,
  thumbnail: paints,
  preload: { 'own-colors': '[colors],color-guess>:not([slot])' },
  mainSettings: ['colors', 'difficulty', 'choices', 'rounds', 'seed', 'hints', 'sound'],
  recipes: {
    daily: {
      attributes: { seed: 'daily', rounds: '5', tries: '2', hints: '', persist: '', history: '' },
      thumbnail: calendar,
    },
  },
  texts,
};
