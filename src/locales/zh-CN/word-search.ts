import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: '找词游戏',
  grid: '字母',
  words: '要找的词',
  begin: '标出词的第一个和最后一个字。',
  lastLetter: '再选最后一个字。',
  found: '{word}！还剩 {count} 个。',
  noWord: '这不是要找的词。',
  isFound: '已找到',
};
