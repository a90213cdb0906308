// Arabic, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: 'الجولة',
  roundOf: '{round}/{rounds}',
  roundsWon: 'جولات الفوز: {won} من {count}',
  copy: 'نسخ النتيجة',
  copied: 'تم النسخ!',
  restart: 'من البداية',
  fullscreen: 'ملء الشاشة',
  exitFullscreen: 'الخروج من ملء الشاشة',
  oldBrowser: 'تحتاج هذه اللعبة إلى متصفح أحدث.',
  loadAgain: 'أعد تحميل اللعبة',
  limit: 'بلغت هذه اللعبة الحد الأقصى للحركات.',
  required: 'أكمل اللعبة أولًا.',
  refused: 'لا يمكن لعب هذه اللعبة بعد',
  confirmYes: 'نعم',
  confirmNo: 'لا',
  newGame: 'لعبة جديدة',
  newGameQuestion: 'هل تبدأ لعبة جديدة؟ ستضيع هذه النتيجة.',
  handedIn: 'سبق تسليم هذه النتيجة.',
  handInAgain: 'سلّمها مرة أخرى',
  sending: 'جارٍ الإرسال…',
  notSent: 'لم يتم الإرسال. تحقق من الاتصال وحاول مرة أخرى.',
};
