import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/review.js';

export const texts: Translation<typeof english> = {
  reviewTitle: 'ふりかえり',
  hard: '練習しよう（{count}）',
  known: '覚えていた（{count}）',
};
