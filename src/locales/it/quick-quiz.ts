import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: 'Quiz lampo',
  score: 'Punti',
  choose: 'Scegli la risposta.',
  type: 'Scrivi la risposta.',
  check: 'Verifica',
  dontKnow: 'Non lo so',
  right: 'Giusto!',
  inARow: 'Giusto! {count} di fila',
  almost: 'Quasi! Guarda come si scrive.',
  wrong: 'Una da ricordare.',
  answerIs: 'La risposta è:',
};
