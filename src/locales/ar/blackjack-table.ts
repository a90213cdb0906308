// Arabic, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: 'بلاك جاك',
  welcome: 'مرحبًا بك في بلاك جاك!',
  askDeal: 'هل نبدأ جولة جديدة؟',
  askHit: 'هل تريد ورقة أخرى؟',
  dealing: 'جارٍ التوزيع…',
  computerPlays: 'دور الموزّع…',
  win: 'لقد فزت!',
  loss: 'فاز الموزّع!',
  tie: 'تعادل!',
  left: 'انتهت اللعبة',
  loading: 'جارٍ التحميل…',
  loadFailed: 'تعذّر تحميل جزء من الطاولة.',

  deal: 'وزّع',
  leave: 'غادر',
  comeBack: 'العب مجددًا',
  hit: 'اسحب',
  stand: 'توقّف',
  retry: 'أعد المحاولة',

  player: 'أنت',
  computer: 'الموزّع',
  bust: 'احتراق',
  wins: 'فوز',
  losses: 'خسارة',
  ties: 'تعادل',
  cardsOf: '{who}: {cards}. المجموع: {total}.',

  simpleMotto: 'اليد الأعلى تفوز',
  simpleRule: 'ورقتان لكل لاعب',
  classicMotto: 'الأقرب إلى 21 يفوز',
  classicRule: 'يسحب الموزّع حتى يبلغ مجموعك',
  highAces: 'الآس يساوي 11',

  card: '{rank} {suit}',
  faceDown: 'ورقة مقلوبة',
  ace: 'آس',
  jack: 'ولد',
  queen: 'بنت',
  king: 'شايب',
  spades: 'بستوني',
  hearts: 'كبة',
  diamonds: 'ديناري',
  clubs: 'سباتي',
};
