import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: 'Blitzquiz',
  score: 'Punkte',
  choose: 'Wähle die Antwort.',
  type: 'Tippe die Antwort.',
  check: 'Prüfen',
  dontKnow: 'Weiß ich nicht',
  right: 'Richtig!',
  inARow: 'Richtig! {count} in Folge',
  almost: 'Fast! Achte auf die Schreibweise.',
  wrong: 'Gut zu merken.',
  answerIs: 'Die Antwort ist:',
};
