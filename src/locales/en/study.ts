import { texts as review } from './review.js';

export const texts = {
  ...review,
  next: 'Next',
  answered: 'Done',
  practice: 'Practice',
  practise: 'Practise the misses ({count})',
  stopPractice: 'Stop',
  knewOf: '{right} of {count} right the first time',
  yourAnswer: 'Your answer:',
  listen: 'Listen: {name}',
  aPicture: 'A picture',
  aSound: 'A sound',
  letters: 'Special letters',
};
