import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: 'بطاقات المراجعة',
  recall: 'فكّر في الإجابة.',
  turn: 'اقلب',
  didYouKnow: 'هل عرفتها؟',
  again: 'مجددًا',
  good: 'عرفتها',
  knownPile: 'أعرفها',
  done: 'كانت تلك آخر بطاقة.',
  due: 'بطاقات للمراجعة {when}: {count}',
  nothingDue: 'لا مزيد لليوم.',
  forget: 'امسح تقدّمي',
  forgetQuestion: 'هل تبدأ كل البطاقات من جديد؟',
};
