import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: 'Siguiente',
  answered: 'Hechas',
  practice: 'Práctica',
  practise: 'Practicar los fallos ({count})',
  stopPractice: 'Parar',
  knewOf: '{right} de {count} a la primera',
  yourAnswer: 'Tu respuesta:',
  listen: 'Escuchar: {name}',
  aPicture: 'Una imagen',
  aSound: 'Un sonido',
  letters: 'Letras especiales',
};
