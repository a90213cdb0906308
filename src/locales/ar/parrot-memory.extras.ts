import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: 'اللاعب {number}',
  turn: 'الدور: {name}',
  goAgain: 'تطابق! دور آخر: {name}',
  winner: 'الفائز: {name}!',
  tie: 'تعادل: {name}!',
  scores: 'النتائج',
  inAll: 'المجموع {count}',
  pairsFound: '{name}، الأزواج: {count}',
  reviewTitle: 'المراجعة',
  hard: 'للتدريب ({count})',
  known: 'محفوظة جيدًا ({count})',
};
