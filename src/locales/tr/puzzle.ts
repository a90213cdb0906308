import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: 'Kelime göster',
  revealed: 'Kelime: {word}.',
  solved: 'Bulmaca tamamlandı!',
  language: 'Kelimelerin dili: {name}.',
  clues: 'İpuçları',
};
