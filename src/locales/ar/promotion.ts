import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: 'سجّل وجرّب حظك!',
  name: 'الاسم الكامل',
  phone: 'رقم الجوال',
  email: 'البريد الإلكتروني',
  signUp: 'ابدأ اللعب',
  signUpAgain: 'أدخل بياناتك مرة أخرى لإرسال نتيجتك.',
  otherDetails: 'هذه ليست البيانات التي لُعبت بها هذه اللعبة.',
  confirmDetails: 'متابعة',
  nameMissing: 'أدخل اسمك.',
  nameSingle: 'أضف اسم العائلة.',
  nameLetters: 'يجب أن يحوي الاسم حروفًا.',
  nameSymbols: 'لا تستخدم أرقامًا أو رموزًا.',
  nameLong: 'الحد الأقصى 100 حرف.',
  phoneMissing: 'أدخل رقمك.',
  phoneDigits: 'استخدم الأرقام فقط.',
  phoneLength: 'أدخل 11 رقمًا مع رمز المنطقة.',
  phoneArea: 'رمز المنطقة ليس برازيليًا.',
  phoneMobile: 'ضع 9 بعد رمز المنطقة.',
  phoneRange: 'أدخل من 7 إلى 15 رقمًا.',
  emailMissing: 'أدخل بريدك الإلكتروني.',
  emailShape: 'اكتب عنوانًا مثل name@example.com.',

  spin: 'أدِر',
  lost: 'حظًا أوفر.',
  noSpins: 'لم تتبقَّ أي دورات.',
  failed: 'تعذّرت الدورة ولم يُخصم شيء. حاول مجددًا.',
  remoteOdds: 'يحدد المنظّم كل نتيجة.',

  code: 'رمزك',
  copyCode: 'نسخ الرمز',
  earlierCoupons: 'القسائم السابقة',
  keepCode: 'احتفظ بالرمز: فهو لا يُحفظ هنا.',
  privacy: 'سياسة الخصوصية',
  cta: 'تسوّق الآن',
};
