import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/review.js';

export const texts: Translation<typeof english> = {
  reviewTitle: 'Revisão',
  hard: 'Para praticar ({count})',
  known: 'Na ponta da língua ({count})',
};
