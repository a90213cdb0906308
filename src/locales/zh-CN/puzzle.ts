import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: '显示一个词',
  revealed: '这个词是“{word}”。',
  solved: '全部完成！',
  language: '词语为{name}。',
  clues: '提示',
};
