import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: '快速问答',
  score: '得分',
  choose: '请选择答案。',
  type: '请输入答案。',
  check: '检查',
  dontKnow: '不知道',
  right: '答对了！',
  inARow: '答对了！连对{count}题',
  almost: '差一点！看看拼写。',
  wrong: '记住这一题。',
  answerIs: '答案是：',
};
