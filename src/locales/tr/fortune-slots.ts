import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Şans Makinesi',
  credits: 'Kredi',
  marquee: '{count} kazan',
  marqueeNoCredits: 'Çevir, kazan',

  welcome: 'Hoş geldin, {name}!',
  goodLuck: 'Bol şans!',
  ready: 'Her çevirme {count} kredi.',
  notReady: 'Makine henüz hazır değil.',
  spinning: 'Dönüyor…',
  won: '{count} kredi kazandın!',
  wonNoCredits: 'Kazandın!',
  broke: 'Kredin yetmiyor.',
  brokeTopup: 'Kredin yetmiyor: “{topup}” düğmesine bas.',
  reels: 'Makaralar',
  symbol: 'Sembol {number}',

  odds: 'Çizgiler ve olasılıklar',
  payLines: 'Yatay, dikey veya çapraz üç aynı sembol kazanır.',
  chance: 'Kazanma şansı',
  payback: 'Geri ödeme',

  topup: 'Kredi yükle',
  simulation: 'Bu bir simülasyondur. Kodla ödeme yapılamaz ve ücret alınmaz.',
  pix: 'Temsili Pix kodu',
  pixCode: 'PIX-SIMULASYON-ODENEMEZ-0000',
  add: '+{count} kredi',
  balance: '{count} kredin var.',
  close: 'Kapat',
};
