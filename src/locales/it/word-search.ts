import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Cercaparole',
  grid: 'Lettere',
  words: 'Parole da trovare',
  begin: 'Segna la prima e l’ultima lettera.',
  lastLetter: 'Ora l’ultima lettera.',
  found: '{word}! Ancora {count}.',
  noWord: 'Non è una delle parole rimaste.',
  isFound: 'trovata',
};
