import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: 'クイズ',
  score: '得点',
  choose: '答えを選ぼう。',
  type: '答えを入力しよう。',
  check: '答える',
  dontKnow: 'わからない',
  right: '正解！',
  inARow: '正解！{count}問連続',
  almost: 'おしい！つづりを見よう。',
  wrong: 'おぼえておこう。',
  answerIs: '答え：',
};
