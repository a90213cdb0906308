import { crosswordList } from '../../study/rules/puzzles/puzzle-list.js';
import type { Content, GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { grid } from './thumbnails.js';

export const content: Content = {
  kind: 'pairs',
  min: 2,
  canUse: (item, _lang, list) => crosswordList.canUse(item, list),
  isTest: true,
};

export const thumbnail = grid;

export const meta: GameMeta = {
  exportName: 'Crossword',
  order: 6,
  budget: 45_000,
  content,
  thumbnail,
  mainSettings: ['direction', 'words', 'sound'],
  texts,
};
