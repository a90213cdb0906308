import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Kare Bulmaca',
  across: 'Soldan sağa',
  down: 'Yukarıdan aşağı',
  lengths: 'Harf sayısı: {lengths}',
  blank: 'boş',
  begin: 'Enter sonraki ipucuna geçer.',
  check: 'Denetle',
  soFar: 'Şimdilik hepsi doğru.',
  toCorrect: 'Düzeltilecek kelime: {count}.',
  accents: 'Az kaldı! İşaretlere bak.',
  full: 'Bulmaca doldu ama henüz doğru değil.',
  mistaken: 'Hata var',
};
