import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: 'Oyuncu {number}',
  turn: 'Sıra: {name}',
  goAgain: 'Eşleşti! Yine {name}',
  winner: 'Kazanan: {name}!',
  tie: 'Berabere: {name}!',
  scores: 'Skorlar',
  inAll: 'toplam {count}',
  pairsFound: '{name}: {count} çift',
  reviewTitle: 'Tekrar',
  hard: 'Çalışılacaklar ({count})',
  known: 'Akılda kalanlar ({count})',
};
