// Arabic, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.ending.js';

export const texts: Translation<typeof english> = {
  endingPerfect: 'ممتاز!',
  endingGood: 'أحسنت!',
  endingFair: 'لا بأس!',
  endingPoor: 'واصل التدريب!',
  endingUngraded: 'شكرًا على اللعب',
  gradeIs: 'الدرجة {grade}',
  showStage: 'عرض اللعبة',
  showEnding: 'عرض النتيجة',
  shareResult: 'مشاركة',
  markWon: 'الجولة {round}: فوز',
  markWonAtTry: 'الجولة {round}: فوز في المحاولة {tries}',
  markLost: 'الجولة {round}: خسارة',
  markTied: 'الجولة {round}: تعادل',
  statsPlayed: 'مرات اللعب',
  statsStreak: 'أيام متتالية',
  streakIs: 'أيام متتالية: {streak}',
  statsBestStreak: 'أطول سلسلة',
  statsBestGrade: 'أفضل درجة',
  nextGameIn: 'اللعبة التالية بعد {time}',
  playToday: 'العب لعبة اليوم',
};
