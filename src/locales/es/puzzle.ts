import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: 'Ver una palabra',
  revealed: 'La palabra es {word}.',
  solved: '¡Todo resuelto!',
  language: 'Las palabras están en {name}.',
  clues: 'Pistas',
};
