// Turkish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: 'Blackjack',
  welcome: 'Blackjack’e hoş geldin!',
  askDeal: 'Yeni bir el oynayalım mı?',
  askHit: 'Bir kart daha ister misin?',
  dealing: 'Dağıtılıyor…',
  computerPlays: 'Sıra kasada…',
  win: 'Kazandın!',
  loss: 'Kasa kazandı!',
  tie: 'Berabere!',
  left: 'Oyun bitti',
  loading: 'Yükleniyor…',
  loadFailed: 'Masanın bir kısmı yüklenemedi.',

  deal: 'Dağıt',
  leave: 'Ayrıl',
  comeBack: 'Tekrar oyna',
  hit: 'Kart çek',
  stand: 'Kal',
  retry: 'Tekrar dene',

  player: 'Sen',
  computer: 'Kasa',
  bust: 'Battı',
  wins: 'Galip',
  losses: 'Mağlup',
  ties: 'Berabere',
  cardsOf: '{who}: {cards}. Toplam: {total}.',

  simpleMotto: 'Yüksek el kazanır',
  simpleRule: 'Herkese iki kart',
  classicMotto: '21’e en yakın kazanır',
  classicRule: 'Kasa sana yetişene dek çeker',
  highAces: 'As 11 sayılır',

  card: '{suit} {rank}',
  faceDown: 'kapalı bir kart',
  ace: 'as',
  jack: 'vale',
  queen: 'kız',
  king: 'papaz',
  spades: 'maça',
  hearts: 'kupa',
  diamonds: 'karo',
  clubs: 'sinek',
};
