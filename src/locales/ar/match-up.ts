import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: 'صِل الأزواج',
  prompts: 'الأسئلة',
  answers: 'الإجابات',
  begin: 'اختر قطعتين متوافقتين.',
  otherHalf: 'والآن نصفها الآخر.',
  fits: 'تطابقتا! المتبقي: {count}.',
  misfit: 'هاتان لا تتطابقان. حاول مجددًا.',
  cleared: 'اكتملت اللوحة!',
  flawless: 'اكتملت اللوحة دون خطأ!',
  knew: 'صحيح من المرة الأولى',
  missed: 'للتدريب',
};
