import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Palavras cruzadas',
  across: 'Horizontais',
  down: 'Verticais',
  lengths: 'Letras: {lengths}',
  blank: 'vazio',
  begin: 'Enter leva à próxima dica.',
  check: 'Conferir',
  soFar: 'Tudo certo até aqui.',
  toCorrect: 'Palavras a corrigir: {count}.',
  accents: 'Quase! Veja os acentos.',
  full: 'A grade está cheia, mas ainda há erros.',
  mistaken: 'Tem um erro',
};
