import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'ことば探し',
  grid: '文字',
  words: '探す言葉',
  begin: '最初と最後の文字を選びましょう。',
  lastLetter: '次は最後の文字です。',
  found: '{word}！あと{count}個。',
  noWord: '残りの言葉ではありません。',
  isFound: '発見済み',
};
