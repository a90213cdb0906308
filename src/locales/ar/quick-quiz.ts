import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/quick-quiz.js';
import { texts as teams } from './teams.js';

export const texts: Translation<typeof english> = {
  ...teams,
  title: 'اختبار سريع',
  score: 'النقاط',
  choose: 'اختر الإجابة.',
  type: 'اكتب الإجابة.',
  check: 'تحقّق',
  dontKnow: 'لا أعرف',
  right: 'صحيح!',
  inARow: 'صحيح! {count} على التوالي',
  almost: 'اقتربت! انتبه إلى الإملاء.',
  wrong: 'واحدة لتتذكّرها.',
  answerIs: 'الإجابة هي:',
};
