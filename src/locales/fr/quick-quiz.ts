import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: 'Quiz éclair',
  score: 'Score',
  choose: 'Choisissez la réponse.',
  type: 'Écrivez la réponse.',
  check: 'Vérifier',
  dontKnow: 'Je ne sais pas',
  right: 'Bonne réponse !',
  inARow: 'Bravo ! {count} d’affilée',
  almost: 'Presque ! Voyez l’orthographe.',
  wrong: 'À retenir.',
  answerIs: 'La réponse est :',
};
