import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: 'تسليم',
  handInOnceMore: 'تسليم من جديد',
  handInName: 'اسمك',
  handInNoName: 'اكتب اسمك أولًا',
  handInCode: 'رمز نتيجتك',
  handInHow: 'أرسل هذا الرمز إلى معلمك.',
  handInRename: 'تغيير الاسم',
  handInCopy: 'نسخ',
  handInSave: 'حفظ',
  handInCopied: 'تم النسخ. الصقه الآن في رسالة إلى معلمك.',
  handInCopyByHand: 'حدّد الرمز وانسخه بنفسك.',
  handInSaved: 'ابحث عن الملف في التنزيلات وأرسله إلى معلمك.',
  handInSent: 'تم إرسال نتيجتك.',
};
