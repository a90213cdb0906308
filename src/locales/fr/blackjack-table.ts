// French, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: 'Blackjack',
  welcome: 'Bienvenue au blackjack !',
  askDeal: 'Une nouvelle manche ?',
  askHit: 'Une autre carte ?',
  dealing: 'Distribution…',
  computerPlays: 'À la banque de jouer…',
  win: 'Vous gagnez !',
  loss: 'La banque gagne !',
  tie: 'Égalité !',
  left: 'La partie est finie',
  loading: 'Chargement…',
  loadFailed: 'La table n’a pas fini de charger.',

  deal: 'Distribuer',
  leave: 'Quitter',
  comeBack: 'Rejouer',
  hit: 'Tirer',
  stand: 'Rester',
  retry: 'Réessayer',

  player: 'Vous',
  computer: 'Banque',
  bust: 'Sauté',
  wins: 'Gagné',
  losses: 'Perdu',
  ties: 'Nul',
  cardsOf: '{who} : {cards}. Total : {total}.',

  simpleMotto: 'La plus forte main gagne',
  simpleRule: 'Deux cartes chacun',
  classicMotto: 'Au plus près de 21',
  classicRule: 'La banque tire jusqu’à vous égaler',
  highAces: 'L’as vaut 11',

  card: '{rank} de {suit}',
  faceDown: 'une carte face cachée',
  ace: 'as',
  jack: 'valet',
  queen: 'dame',
  king: 'roi',
  spades: 'pique',
  hearts: 'cœur',
  diamonds: 'carreau',
  clubs: 'trèfle',
};
