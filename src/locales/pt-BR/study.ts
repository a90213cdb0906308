import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: 'Próxima',
  answered: 'Feitas',
  practice: 'Treino',
  practise: 'Treinar os erros ({count})',
  stopPractice: 'Parar',
  knewOf: '{right} de {count} de primeira',
  yourAnswer: 'Sua resposta:',
  listen: 'Ouvir: {name}',
  aPicture: 'Uma imagem',
  aSound: 'Um som',
  letters: 'Letras especiais',
};
