import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: 'Mostra parola',
  revealed: 'La parola è {word}.',
  solved: 'Schema completato!',
  language: 'Le parole sono in {name}.',
  clues: 'Definizioni',
};
