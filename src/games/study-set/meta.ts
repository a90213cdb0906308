import type { GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { shelf } from './thumbnails.js';

export const meta: GameMeta = {
  exportName: 'Set',
  order: 1,
  budget: 45_000,
  content: { kind: 'pairs', min: 2 },
  offersGames: true,
  thumbnail: shelf,
  mainSettings: ['games', 'mode', 'direction', 'speak', 'sound'],
  recipes: { vocabulary: { attributes: { persist: '' } } },
  texts,
};
