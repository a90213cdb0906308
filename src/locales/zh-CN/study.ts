import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: '下一个',
  answered: '已完成',
  practice: '练习',
  practise: '练习错题（{count}）',
  stopPractice: '结束',
  knewOf: '{count}题中一次答对{right}题',
  yourAnswer: '你的答案：',
  listen: '听：{name}',
  aPicture: '图片',
  aSound: '声音',
  letters: '特殊字母',
};
