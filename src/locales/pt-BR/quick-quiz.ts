import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: 'Quiz Rápido',
  score: 'Pontos',
  choose: 'Escolha a resposta.',
  type: 'Digite a resposta.',
  check: 'Conferir',
  dontKnow: 'Não sei',
  right: 'Certo!',
  inARow: 'Certo! {count} seguidas',
  almost: 'Quase! Veja a grafia.',
  wrong: 'Uma para lembrar.',
  answerIs: 'A resposta é:',
};
