import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/review.js';

export const texts: Translation<typeof english> = {
  reviewTitle: 'Rückblick',
  hard: 'Zum Üben ({count})',
  known: 'Gut gemerkt ({count})',
};
