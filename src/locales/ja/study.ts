import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: '次へ',
  answered: '完了',
  practice: '練習',
  practise: 'まちがいを練習（{count}）',
  stopPractice: 'やめる',
  knewOf: '{count}問中{right}問を一度で正解',
  yourAnswer: 'あなたの答え：',
  listen: '聞く：{name}',
  aPicture: '絵',
  aSound: '音声',
  letters: '特殊な文字',
};
