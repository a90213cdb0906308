import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'クロスワード',
  across: 'ヨコ',
  down: 'タテ',
  lengths: '文字数：{lengths}',
  blank: '空欄',
  begin: 'Enterで次のヒントへ進みます。',
  check: 'チェック',
  soFar: 'ここまで全部正解です。',
  toCorrect: '直す言葉：{count}',
  accents: 'おしい！アクセント記号に注意。',
  full: '全部埋まりましたが、まちがいがあります。',
  mistaken: 'まちがいがあります',
};
