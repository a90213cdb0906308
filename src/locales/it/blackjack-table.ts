// Italian, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: 'Blackjack',
  welcome: 'Giochiamo a blackjack!',
  askDeal: 'Iniziamo una nuova mano?',
  askHit: 'Vuoi un’altra carta?',
  dealing: 'Carte in arrivo…',
  computerPlays: 'Tocca al banco…',
  win: 'Hai vinto!',
  loss: 'Vince il banco!',
  tie: 'Pareggio!',
  left: 'La partita è finita',
  loading: 'Caricamento…',
  loadFailed: 'Parte del tavolo non si è caricata.',

  deal: 'Gioca',
  leave: 'Esci',
  comeBack: 'Rigioca',
  hit: 'Carta',
  stand: 'Stai',
  retry: 'Riprova',

  player: 'Tu',
  computer: 'Banco',
  bust: 'Sballato',
  wins: 'Vinte',
  losses: 'Perse',
  ties: 'Pari',
  cardsOf: '{who}: {cards}. Totale: {total}.',

  simpleMotto: 'Vince la mano più alta',
  simpleRule: 'Due carte a testa',
  classicMotto: 'Avvicinati a 21',
  classicRule: 'Il banco pesca fino a raggiungerti',
  highAces: 'L’asso vale 11',

  card: '{rank} di {suit}',
  faceDown: 'una carta coperta',
  ace: 'asso',
  jack: 'fante',
  queen: 'donna',
  king: 're',
  spades: 'picche',
  hearts: 'cuori',
  diamonds: 'quadri',
  clubs: 'fiori',
};
