import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Şans Çarkı',
  ready: 'Çarkı çevir!',
  spinning: 'Dönüyor…',
  notReady: 'Çark henüz hazır değil.',
  won: 'Kazandın: {prize}',
  stopped: 'Çarkın seçimi: {prize}',

  wheel: 'Çark. Dilim sayısı: {count}',
  slice: 'Dilim {number}',
  left: 'Kalan',
  putBack: 'Herkesi geri koy',
  putBackQuestion: 'Herkes çarka geri konsun mu?',
  odds: 'Olasılıklar',

  iceCream: 'Dondurma',
  balloon: 'Balon',
  teddy: 'Ayıcık',
  popcorn: 'Patlamış mısır',
  ride: 'Bedava tur',
  lollipop: 'Lolipop',
  crown: 'Taç',
  surprise: 'Sürpriz',
};
