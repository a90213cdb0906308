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
  limit: 'بلغت هذه اللعبة الحد الأقصى للحركات.',
  required: 'أكمل اللعبة أولًا.',
};
