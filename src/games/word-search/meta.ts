import { wordSearchList } from '../../study/rules/puzzles/puzzle-list.js';
import type { Content, GameMeta } from '../meta.js';
import { texts } from './builder-texts.js';
import { grid } from './thumbnails.js';

export const content: Content = {
  kind: 'pairs',
  min: 2,
  canUse: (item, _lang, list) => wordSearchList.canUse(item, list),
};

export const thumbnail = grid;

export const meta: GameMeta = {
  exportName: 'WordSearch',
  order: 7,
  budget: 48_700,
  content,
  thumbnail,
  mainSettings: ['directions', 'clues', 'direction', 'words', 'sound'],
  texts,
};
