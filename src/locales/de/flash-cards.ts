import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: 'Karteikarten',
  recall: 'Überleg dir die Antwort.',
  turn: 'Umdrehen',
  didYouKnow: 'Hast du es gewusst?',
  again: 'Noch mal',
  good: 'Gewusst',
  knownPile: 'Gewusst',
  done: 'Das war die letzte Karte.',
  due: 'Karten, die {when} fällig sind: {count}',
  nothingDue: 'Heute ist nichts mehr fällig.',
  forget: 'Fortschritt löschen',
  forgetQuestion: 'Alle Karten auf Anfang setzen?',
};
