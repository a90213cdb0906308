import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Sopa de letras',
  grid: 'Letras',
  words: 'Palabras por encontrar',
  begin: 'Marca la primera y la última letra.',
  lastLetter: 'Ahora la última letra.',
  found: '¡{word}! Quedan: {count}.',
  noWord: 'Esa no es de las que faltan.',
  isFound: 'encontrada',
};
