import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'عجلة الحظ',
  ready: 'أدِر العجلة!',
  spinning: 'العجلة تدور…',
  notReady: 'العجلة ليست جاهزة بعد.',
  won: 'لقد ربحت: {prize}',
  stopped: 'اختارت العجلة: {prize}',

  wheel: 'عجلة. عدد الخانات: {count}',
  slice: 'الخانة {number}',
  left: 'المتبقي',
  putBack: 'أعد الجميع',
  putBackQuestion: 'هل تريد إعادة الجميع إلى العجلة؟',
  odds: 'الفرص',

  iceCream: 'مثلجات',
  balloon: 'بالون',
  teddy: 'دبدوب',
  popcorn: 'فشار',
  ride: 'جولة مجانية',
  lollipop: 'مصاصة',
  crown: 'تاج',
  surprise: 'مفاجأة',
};
