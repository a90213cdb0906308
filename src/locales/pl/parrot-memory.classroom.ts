import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.classroom.js';
import { texts as review } from './review.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...review,
  ...teams,
  goAgain: 'Para! Jeszcze raz: {name}',
  pairsFound: {
    one: '{name}: {count} para',
    few: '{name}: {count} pary',
    many: '{name}: {count} par',
    other: '{name}: {count} pary',
  },
};
