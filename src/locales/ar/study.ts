import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: 'التالي',
  answered: 'المنجز',
  practice: 'تدريب',
  practise: 'تدرّب على الأخطاء ({count})',
  stopPractice: 'إيقاف',
  knewOf: '{right} من {count} من المحاولة الأولى',
  yourAnswer: 'إجابتك:',
  listen: 'استمع: {name}',
  aPicture: 'صورة',
  aSound: 'صوت',
  letters: 'حروف خاصة',
};
