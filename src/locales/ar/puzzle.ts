import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/puzzle.js';

export const texts: Translation<typeof english> = {
  reveal: 'أظهر كلمة',
  revealed: 'الكلمة هي {word}.',
  solved: 'اكتمل اللغز!',
  language: 'لغة الكلمات: {name}.',
  clues: 'التلميحات',
};
