import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Kruiswoord',
  across: 'Horizontaal',
  down: 'Verticaal',
  lengths: 'Aantal letters: {lengths}',
  blank: 'leeg',
  begin: 'Enter gaat naar het volgende woord.',
  check: 'Controleer',
  soFar: 'Tot nu toe alles goed.',
  toCorrect: 'Te verbeteren woorden: {count}.',
  accents: 'Bijna! Let op de accenten.',
  full: 'Alles is ingevuld, maar nog niet goed.',
  mistaken: 'Bevat een fout',
};
