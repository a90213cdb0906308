import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: 'Wort zeigen',
  revealed: 'Das Wort ist {word}.',
  solved: 'Rätsel gelöst!',
  language: 'Die Wörter sind auf {name}.',
  clues: 'Hinweise',
};
