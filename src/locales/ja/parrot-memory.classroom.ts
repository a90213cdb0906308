import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.classroom.js';
import { texts as review } from './review.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...review,
  ...teams,
  goAgain: 'そろった！もう一度{name}の番',
  pairsFound: '{name}：{count}組',
};
