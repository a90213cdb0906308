import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: 'Ligue os Pares',
  prompts: 'Perguntas',
  answers: 'Respostas',
  begin: 'Escolha duas peças que combinam.',
  otherHalf: 'Agora a outra metade.',
  fits: 'Encaixou! Faltando: {count}.',
  misfit: 'Essas duas não se encaixam. Tente de novo.',
  cleared: 'Tabuleiro completo!',
  flawless: 'Tabuleiro completo, sem errar!',
  knew: 'Certo de primeira',
  missed: 'Para praticar',
};
