import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: 'Cartões de Estudo',
  recall: 'Pense na resposta.',
  turn: 'Virar',
  didYouKnow: 'Você sabia?',
  again: 'De novo',
  good: 'Eu sabia',
  knownPile: 'Já sei',
  done: 'Esse foi o último cartão.',
  due: 'Cartões para revisar {when}: {count}',
  nothingDue: 'Nada mais para hoje.',
  forget: 'Apagar meu progresso',
  forgetQuestion: 'Recomeçar todos os cartões do zero?',
};
