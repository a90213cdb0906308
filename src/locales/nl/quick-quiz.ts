import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: 'Snelle quiz',
  score: 'Score',
  choose: 'Kies het antwoord.',
  type: 'Typ het antwoord.',
  check: 'Controleer',
  dontKnow: 'Weet ik niet',
  right: 'Goed!',
  inARow: 'Goed! {count} op rij',
  almost: 'Bijna! Let op de spelling.',
  wrong: 'Eentje om te onthouden.',
  answerIs: 'Het antwoord is:',
};
