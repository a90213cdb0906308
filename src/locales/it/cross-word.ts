import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Cruciverba',
  across: 'Orizzontali',
  down: 'Verticali',
  lengths: 'Lettere: {lengths}',
  blank: 'vuoto',
  begin: 'Invio passa alla parola dopo.',
  check: 'Controlla',
  soFar: 'Finora tutto giusto.',
  toCorrect: 'Parole da correggere: {count}.',
  accents: 'Quasi! Guarda gli accenti.',
  full: 'Lo schema è pieno, ma ci sono errori.',
  mistaken: 'Contiene un errore',
};
