import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/review.js';

export const texts: Translation<typeof english> = {
  reviewTitle: 'Révision',
  hard: 'À revoir ({count})',
  known: 'Bien retenues ({count})',
};
