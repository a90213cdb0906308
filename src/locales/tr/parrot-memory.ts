// Turkish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.js';

export const texts: Translation<typeof english> = {
  title: 'Papağan Eşleştirme',
  moves: 'Hamle',
  time: 'Süre',
  clock: '{count} sn',
  intro: 'Kartları ikişer ikişer çevir, eşleri bul.',
  howMany: 'Kaç kart olsun?',
  countHint: '4 ile {count} arasında bir çift sayı yaz.',
  first: 'Bir kart çevir',
  second: 'Şimdi eşini bul',
  match: 'Eşleşti! {count} çiftte {found}.',
  miss: 'Eşleşmedi',
  won: '{count} hamlede kazandın!',
  took: '{count} saniye sürdü.',
  score: '{time} içinde {count} hamle',
  againQuestion: 'Bir daha?',
  againHint: 'Yanıtını yaz: {yes} veya {no}.',
  yes: 'evet',
  no: 'hayır',
  again: 'Tekrar oyna',

  down: 'Kart {number}, kapalı',
  up: 'Kart {number}, {face}',
  matched: 'Kart {number}, {face}, eşleşti',
  picture: 'resim {number}',
  pirate: 'korsan papağan',
  chef: 'aşçı papağan',
  painter: 'ressam papağan',
  rocker: 'rockçı papağan',
  dj: 'DJ papağan',
  unicorn: 'tek boynuzlu papağan',
  samba: 'sambacı papağan',
};
