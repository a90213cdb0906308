import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: 'Pokaż słowo',
  revealed: 'To słowo to {word}.',
  solved: 'Łamigłówka rozwiązana!',
  language: 'Język słów: {name}.',
  clues: 'Podpowiedzi',
};
