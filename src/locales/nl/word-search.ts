import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Woordzoeker',
  grid: 'Letters',
  words: 'Te zoeken woorden',
  begin: 'Markeer de eerste en de laatste letter.',
  lastLetter: 'Nu de laatste letter.',
  found: '{word}! Nog {count}.',
  noWord: 'Dat is geen van de gezochte woorden.',
  isFound: 'gevonden',
};
