import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Wortsuche',
  grid: 'Buchstaben',
  words: 'Gesuchte Wörter',
  begin: 'Markiere den ersten und letzten Buchstaben.',
  lastLetter: 'Jetzt den letzten Buchstaben.',
  found: '{word}! Noch {count}.',
  noWord: 'Das ist keins der gesuchten Wörter.',
  isFound: 'gefunden',
};
