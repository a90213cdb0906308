import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: 'Ver uma palavra',
  revealed: 'A palavra é {word}.',
  solved: 'Tudo resolvido!',
  language: 'As palavras estão em {name}.',
  clues: 'Dicas',
};
