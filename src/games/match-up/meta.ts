import type { Content, GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { pieces } from './thumbnails.js';

export const content: Content = { kind: 'pairs', min: 2, isTest: true };

export const thumbnail = pieces;

export const meta: GameMeta = {
  exportName: 'MatchUp',
  order: 3,
  budget: 45_000,
  content,
  thumbnail,
  mainSettings: ['direction', 'speak', 'sound'],
  texts,
};
