import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: 'Quiz rápido',
  score: 'Puntos',
  choose: 'Elige la respuesta.',
  type: 'Escribe la respuesta.',
  check: 'Comprobar',
  dontKnow: 'No lo sé',
  right: '¡Correcto!',
  inARow: '¡Correcto! {count} seguidas',
  almost: '¡Casi! Mira cómo se escribe.',
  wrong: 'Una para recordar.',
  answerIs: 'La respuesta es:',
};
