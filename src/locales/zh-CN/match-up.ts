import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: '配对',
  prompts: '题目',
  answers: '答案',
  begin: '选出相配的两块。',
  otherHalf: '再选它的另一半。',
  fits: '配上了！还剩 {count} 对。',
  misfit: '这两块不相配，再试一次。',
  cleared: '全部配好了！',
  flawless: '全部配好了，一个都没错！',
  knew: '一次就对',
  missed: '需要练习',
};
