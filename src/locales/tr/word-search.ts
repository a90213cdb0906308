import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/word-search.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Kelime Avı',
  grid: 'Harfler',
  words: 'Bulunacak kelimeler',
  begin: 'İlk ve son harfi işaretle.',
  lastLetter: 'Şimdi son harf.',
  found: '{word}! {count} kaldı.',
  noWord: 'Bu, aranan kelimelerden değil.',
  isFound: 'bulundu',
};
