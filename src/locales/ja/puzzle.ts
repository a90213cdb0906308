import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: '答えを見る',
  revealed: '答えは「{word}」です。',
  solved: 'パズル完成！',
  language: '答えは{name}です。',
  clues: 'ヒント',
};
