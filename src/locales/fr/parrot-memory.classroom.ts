import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.classroom.js';
import { texts as review } from './review.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...review,
  ...teams,
  goAgain: 'Une paire\u00a0! Rejouez, {name}',
  pairsFound: { one: '{name}\u00a0: {count} paire', other: '{name}\u00a0: {count} paires' },
};
