// German, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: 'Blackjack',
  welcome: 'Willkommen beim Blackjack!',
  askDeal: 'Eine neue Runde?',
  askHit: 'Noch eine Karte?',
  dealing: 'Es wird gegeben…',
  computerPlays: 'Die Bank ist dran…',
  win: 'Du gewinnst!',
  loss: 'Die Bank gewinnt!',
  tie: 'Unentschieden!',
  left: 'Das Spiel ist aus',
  loading: 'Lädt…',
  loadFailed: 'Ein Teil des Tischs wurde nicht geladen.',

  deal: 'Geben',
  leave: 'Aufhören',
  comeBack: 'Neues Spiel',
  hit: 'Karte',
  stand: 'Halten',
  retry: 'Neu laden',

  player: 'Du',
  computer: 'Bank',
  bust: 'Überkauft',
  wins: 'Sieg',
  losses: 'Verlust',
  ties: 'Remis',
  cardsOf: '{who}: {cards}. Summe: {total}.',

  simpleMotto: 'Die höhere Hand gewinnt',
  simpleRule: 'Je zwei Karten',
  classicMotto: 'So nah wie möglich an 21',
  classicRule: 'Die Bank zieht, bis sie dich einholt',
  highAces: 'Asse zählen 11',

  card: '{suit} {rank}',
  faceDown: 'eine verdeckte Karte',
  ace: 'Ass',
  jack: 'Bube',
  queen: 'Dame',
  king: 'König',
  spades: 'Pik',
  hearts: 'Herz',
  diamonds: 'Karo',
  clubs: 'Kreuz',
};
