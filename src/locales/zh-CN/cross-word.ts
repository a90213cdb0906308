import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: '填字游戏',
  across: '横向',
  down: '纵向',
  lengths: '字数：{lengths}',
  blank: '空格',
  begin: '按回车键转到下一条提示。',
  check: '检查',
  soFar: '目前全部正确。',
  toCorrect: '需要改正的词：{count}。',
  accents: '差一点！注意变音符号。',
  full: '已经填满，但还有错误。',
  mistaken: '有错误',
};
