import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: 'Bilgi Kartları',
  recall: 'Cevabı düşün.',
  turn: 'Çevir',
  didYouKnow: 'Bildin mi?',
  again: 'Tekrar',
  good: 'Bildim',
  knownPile: 'Bilinen',
  done: 'Bu son karttı.',
  due: 'Tekrar edilecek kartlar ({when}): {count}',
  nothingDue: 'Bugünlük bu kadar.',
  forget: 'İlerlememi sil',
  forgetQuestion: 'Tüm kartlar sıfırlansın mı?',
};
