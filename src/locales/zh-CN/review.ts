import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/review.js';

export const texts: Translation<typeof english> = {
  reviewTitle: '复习',
  hard: '需要练习（{count}）',
  known: '已记住（{count}）',
};
