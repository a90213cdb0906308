import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: 'Avanti',
  answered: 'Fatte',
  practice: 'Ripasso',
  practise: 'Ripassa gli errori ({count})',
  stopPractice: 'Basta',
  knewOf: '{right} su {count} al primo colpo',
  yourAnswer: 'La tua risposta:',
  listen: 'Ascolta: {name}',
  aPicture: 'Un’immagine',
  aSound: 'Un suono',
  letters: 'Lettere speciali',
};
