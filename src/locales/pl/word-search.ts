import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Wykreślanka',
  grid: 'Litery',
  words: 'Słowa do znalezienia',
  begin: 'Zaznacz pierwszą i ostatnią literę.',
  lastLetter: 'Teraz ostatnia litera.',
  found: '{word}! Zostało: {count}.',
  noWord: 'To nie jest żadne z szukanych słów.',
  isFound: 'znalezione',
};
