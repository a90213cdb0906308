import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study-set.js';

export const texts: Translation<typeof english> = {
  title: 'مجموعة للمذاكرة',
  knownCount: 'المتقَن',
  test: 'اختبار',
  upNext: 'التالي',
  begin: 'اختر لعبة لتتعلّم هذه القائمة.',
  choose: 'درجتك هي درجة آخر اختبار.',
  missesFirst: 'تبدأ اللعبة التالية بأخطائك ({count}).',
  allKnown: 'أتقنت القائمة كلها.',
  knowsOf: 'أتقنت {right} من {count}',
  practised: 'انتهى التدريب',
  play: 'ابدأ: {name}',
  resume: 'تابع: {name}',
  back: 'كل الألعاب',
  loading: 'جارٍ التحميل…',
  failed: 'تعذّر تحميل اللعبة. اخترها لتحاول مجددًا.',
};
