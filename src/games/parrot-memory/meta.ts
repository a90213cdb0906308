import type { Content, GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { MIN_PAIRS } from './rules/deck.js';
import { numberedBacks, parrots, words } from './thumbnails.js';

/** An item with no answer is played with its twin. */
export const content: Content = { kind: 'pairs', min: MIN_PAIRS, canUse: () => true };

export const thumbnail = parrots;

export const meta: GameMeta = {
  exportName: 'Memory',
  order: 10,
  budget: 49_600,
  preload: { 'memory-extras': '[players],[speak],:scope>:not([slot])' },
  content,
  thumbnail,
  mainSettings: ['cards', 'players', 'rounds', 'speak', 'timer', 'sound'],
  durations: ['flipDelay'],
  recipes: {
    vocabulary: { attributes: { rounds: '1', timer: 'off', persist: '' }, thumbnail: words },
    teams: {
      attributes: {
        numbered: '',
        draw: 'cycle',
        timer: 'off',
        fullscreen: '',
        sound: '',
        persist: '',
      },
      thumbnail: numberedBacks,
    },
  },
  texts,
};
