import { texts as review } from './review.js';
import { texts as teams } from './teams.js';

export const texts = {
  ...review,
  ...teams,
  goAgain: 'A pair! Go again, {name}',
  pairsFound: { one: '{name}: {count} pair', other: '{name}: {count} pairs' },
};
