import type { Content, GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { show } from './thumbnails.js';

export const content: Content = { kind: 'pairs', min: 2, isTest: true };

export const thumbnail = show;

export const meta: GameMeta = {
  exportName: 'Quiz',
  order: 4,
  budget: 45_000,
  preload: { teams: '[players]' },
  content,
  thumbnail,
  mainSettings: ['mode', 'direction', 'choices', 'players', 'speak', 'sound'],
  texts,
};
