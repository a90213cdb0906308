import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: '単語カード',
  recall: '答えを考えましょう。',
  turn: 'めくる',
  didYouKnow: 'わかりましたか？',
  again: 'もう一度',
  good: 'わかった',
  knownPile: '覚えた',
  done: 'これで最後のカードです。',
  due: '{when}の復習：{count}枚',
  nothingDue: '今日の分は終わりです。',
  forget: '学習記録を消す',
  forgetQuestion: 'すべてのカードを未学習に戻しますか？',
};
