import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/match-up.js';

export const texts: Translation<typeof english> = {
  title: 'Eşleştir',
  prompts: 'Sorular',
  answers: 'Cevaplar',
  begin: 'Birbirine uyan iki parça seç.',
  otherHalf: 'Şimdi diğer yarısı.',
  fits: 'Uydu! {count} kaldı.',
  misfit: 'Bu ikisi uymuyor. Tekrar dene.',
  cleared: 'Tahta temizlendi!',
  flawless: 'Tahta hatasız temizlendi!',
  knew: 'İlk seferde doğru',
  missed: 'Çalışılacak',
};
