import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'ماكينة الحظ',
  credits: 'الرصيد',
  marquee: 'اربح {count}',
  marqueeNoCredits: 'أدِر واربح',

  welcome: 'مرحبًا، {name}!',
  goodLuck: 'حظًا سعيدًا!',
  ready: {
    zero: 'تكلّف الدورة {count} نقطة.',
    one: 'تكلّف الدورة نقطة واحدة.',
    two: 'تكلّف الدورة نقطتين.',
    few: 'تكلّف الدورة {count} نقاط.',
    many: 'تكلّف الدورة {count} نقطة.',
    other: 'تكلّف الدورة {count} نقطة.',
  },
  notReady: 'الآلة ليست جاهزة بعد.',
  spinning: 'البكرات تدور…',
  won: {
    zero: 'ربحت {count} نقطة!',
    one: 'ربحت نقطة واحدة!',
    two: 'ربحت نقطتين!',
    few: 'ربحت {count} نقاط!',
    many: 'ربحت {count} نقطة!',
    other: 'ربحت {count} نقطة!',
  },
  wonNoCredits: 'لقد ربحت!',
  broke: 'الرصيد غير كافٍ.',
  brokeTopup: 'الرصيد غير كافٍ: اضغط «{topup}».',
  reels: 'البكرات',
  symbol: 'الرمز {number}',

  odds: 'الخطوط والاحتمالات',
  payLines: 'تربح بثلاثة رموز متطابقة أفقيًا أو عموديًا أو قطريًا.',
  chance: 'فرصة الربح',
  payback: 'العائد',

  topup: 'اشحن',
  simulation: 'هذه محاكاة. لا يمكن الدفع بهذا الرمز ولن يُخصم أي مبلغ.',
  pix: 'رمز Pix تجريبي',
  pixCode: 'PIX-SIMULATION-NOT-PAYABLE-0000',
  add: 'أضف {count}',
  balance: {
    zero: 'ليس لديك نقاط.',
    one: 'لديك نقطة واحدة.',
    two: 'لديك نقطتان.',
    few: 'لديك {count} نقاط.',
    many: 'لديك {count} نقطة.',
    other: 'لديك {count} نقطة.',
  },
  close: 'إغلاق',
};
