import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'البحث عن الكلمات',
  grid: 'الحروف',
  words: 'الكلمات المطلوبة',
  begin: 'حدّد أول حرف وآخر حرف من الكلمة.',
  lastLetter: 'والآن الحرف الأخير.',
  found: '{word}! المتبقي: {count}.',
  noWord: 'ليست من الكلمات المتبقية.',
  isFound: 'تم العثور عليها',
};
