import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.classroom.js';
import { texts as review } from './review.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...review,
  ...teams,
  goAgain: '配对成功！{name}继续',
  pairsFound: '{name}：{count} 对',
};
