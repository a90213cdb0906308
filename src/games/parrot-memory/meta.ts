import { MIN_PAIRS } from '../../engine/limits.js';
import type { Content, GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { numberedBacks, parrots, words } from './thumbnails.js';

/** In a study set it is one board, of the pairs that most need practice. */
const PAIRS_IN_A_SET = 6;

/** An item with no answer is played with its twin. */
export const content: Content = {
  kind: 'pairs',
  min: MIN_PAIRS,
  canUse: () => true,
  inSet: (items) => ({
    items: items.slice(0, PAIRS_IN_A_SET),
    cards: 'all',
    rounds: 1,
    timer: false,
  }),
};

export const thumbnail = words;

export const meta: GameMeta = {
  exportName: 'Memory',
  order: 10,
  budget: 40_000,
  preload: { 'memory-extras': '[players],[speak],:scope>:not([slot]),[slot=back]' },
  content,
  thumbnail: parrots,
  mainSettings: ['cards', 'players', 'rounds', 'speak', 'timer', 'sound'],
  durations: ['flipDelay'],
  recipes: {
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
