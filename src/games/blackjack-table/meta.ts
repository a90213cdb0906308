import type { GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { hand } from './thumbnails.js';

export const meta: GameMeta = {
  exportName: 'Blackjack',
  order: 30,
  budget: 36_500,
  preload: {
    'blackjack-extras': '[rules*=casino i],[coach],[drill]',
    deck: '[auto-deal],[drill],[persist]',
  },
  thumbnail: hand('AS', 'QH'),
  mainSettings: ['rules', 'drill', 'rounds', 'coach', 'sound'],
  recipes: {
    drill: {
      attributes: { rules: 'casino', drill: 'all', rounds: '10', persist: '' },
      thumbnail: hand('10S', '6H'),
    },
  },
  texts,
};
