import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/review.js';

export const texts: Translation<typeof english> = {
  reviewTitle: 'Overzicht',
  hard: 'Om te oefenen ({count})',
  known: 'Goed onthouden ({count})',
};
