import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: 'Suivant',
  answered: 'Faits',
  practice: 'Révision',
  practise: 'Revoir les erreurs ({count})',
  stopPractice: 'Arrêter',
  knewOf: '{right} sur {count} du premier coup',
  yourAnswer: 'Votre réponse :',
  listen: 'Écouter : {name}',
  aPicture: 'Une image',
  aSound: 'Un son',
  letters: 'Lettres spéciales',
};
