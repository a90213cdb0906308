import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Caça-palavras',
  grid: 'Letras',
  words: 'Palavras a achar',
  begin: 'Marque a primeira e a última letra.',
  lastLetter: 'Agora a última letra.',
  found: '{word}! Restam: {count}.',
  noWord: 'Essa não é uma das que faltam.',
  isFound: 'achada',
};
