import type { Content, GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { desk } from './thumbnails.js';

export const content: Content = { kind: 'pairs', min: 1 };

export const thumbnail = desk;

export const meta: GameMeta = {
  exportName: 'Cards',
  order: 2,
  budget: 45_000,
  preload: { schedule: '[persist]' },
  content,
  thumbnail,
  mainSettings: ['direction', 'persist', 'speak', 'sound'],
  texts,
};
