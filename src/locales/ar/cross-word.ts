import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'كلمات متقاطعة',
  across: 'أفقي',
  down: 'عمودي',
  lengths: 'عدد الحروف: {lengths}',
  blank: 'فارغ',
  begin: 'ينقلك Enter إلى التلميح التالي.',
  check: 'تحقّق',
  soFar: 'كل شيء صحيح حتى الآن.',
  toCorrect: 'كلمات تحتاج إلى تصحيح: {count}.',
  accents: 'اقتربت! انتبه إلى الهمزات والحركات.',
  full: 'امتلأت الشبكة، لكن فيها أخطاء.',
  mistaken: 'فيها خطأ',
};
