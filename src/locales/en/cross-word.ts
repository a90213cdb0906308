import { texts as puzzle } from './puzzle.js';

export const texts = {
  ...puzzle,
  title: 'Crossword',
  across: 'Across',
  down: 'Down',
  lengths: 'Letters: {lengths}',
  blank: 'blank',
  begin: 'Enter goes to the next clue.',
  check: 'Check',
  soFar: 'All right so far.',
  toCorrect: 'Words to correct: {count}.',
  accents: 'Almost! Look at the accents.',
  full: 'The grid is full, but not right yet.',
  mistaken: 'Has a mistake',
};
