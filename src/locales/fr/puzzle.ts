import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: 'Voir un mot',
  revealed: 'Le mot est {word}.',
  solved: 'Grille terminée !',
  language: 'Les mots sont en {name}.',
  clues: 'Définitions',
};
