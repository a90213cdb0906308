import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/review.js';

export const texts: Translation<typeof english> = {
  reviewTitle: 'Ripasso',
  hard: 'Da ripassare ({count})',
  known: 'Ben ricordate ({count})',
};
