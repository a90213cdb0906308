import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Kreuzworträtsel',
  across: 'Waagerecht',
  down: 'Senkrecht',
  lengths: 'Buchstaben: {lengths}',
  blank: 'leer',
  begin: 'Enter führt zum nächsten Wort.',
  check: 'Prüfen',
  soFar: 'Bisher alles richtig.',
  toCorrect: 'Zu verbessernde Wörter: {count}.',
  accents: 'Fast! Achte auf die Akzente.',
  full: 'Alles ausgefüllt, aber noch nicht richtig.',
  mistaken: 'Enthält einen Fehler',
};
