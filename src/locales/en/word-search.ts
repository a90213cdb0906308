import { texts as puzzle } from './puzzle.js';

export const texts = {
  ...puzzle,
  title: 'Word Search',
  grid: 'Letters',
  words: 'Words to find',
  begin: 'Mark a word’s first and last letters.',
  lastLetter: 'Now its last letter.',
  found: '{word}! {count} to go.',
  noWord: 'That isn’t one of the words left.',
  isFound: 'found',
};
