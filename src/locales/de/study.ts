import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: 'Weiter',
  answered: 'Erledigt',
  practice: 'Übung',
  practise: 'Fehler üben ({count})',
  stopPractice: 'Beenden',
  knewOf: '{right} von {count} auf Anhieb richtig',
  yourAnswer: 'Deine Antwort:',
  listen: 'Anhören: {name}',
  aPicture: 'Ein Bild',
  aSound: 'Ein Ton',
  letters: 'Sonderzeichen',
};
