import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: 'Toon woord',
  revealed: 'Het woord is {word}.',
  solved: 'Puzzel opgelost!',
  language: 'De woorden zijn in het {name}.',
  clues: 'Omschrijvingen',
};
