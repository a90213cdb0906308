import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: 'Szybki quiz',
  score: 'Punkty',
  choose: 'Wybierz odpowiedź.',
  type: 'Wpisz odpowiedź.',
  check: 'Sprawdź',
  dontKnow: 'Nie wiem',
  right: 'Dobrze!',
  inARow: 'Dobrze! {count} z rzędu',
  almost: 'Prawie! Spójrz na pisownię.',
  wrong: 'Do zapamiętania.',
  answerIs: 'Odpowiedź to:',
};
