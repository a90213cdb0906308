import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.classroom.js';
import { texts as review } from './review.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...review,
  ...teams,
  goAgain: '¡Pareja! Otra vez, {name}',
  pairsFound: { one: '{name}: {count} pareja', other: '{name}: {count} parejas' },
};
