import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: 'Tarjetas de estudio',
  recall: 'Piensa la respuesta.',
  turn: 'Dar la vuelta',
  didYouKnow: '¿Lo sabías?',
  again: 'Otra vez',
  good: 'Lo sabía',
  knownPile: 'Sabidas',
  done: 'Esa era la última tarjeta.',
  due: 'Tarjetas para repasar {when}: {count}',
  nothingDue: 'Nada más por hoy.',
  forget: 'Borrar mi progreso',
  forgetQuestion: '¿Empezar todas las tarjetas de cero?',
};
