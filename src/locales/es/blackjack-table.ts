// Spanish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: 'Blackjack',
  welcome: '¡Vamos a jugar al blackjack!',
  askDeal: '¿Empezamos otra ronda?',
  askHit: '¿Quieres otra carta?',
  dealing: 'Repartiendo…',
  computerPlays: 'Turno de la banca…',
  win: '¡Ganas tú!',
  loss: '¡Gana la banca!',
  tie: '¡Empate!',
  left: 'Fin de la partida',
  loading: 'Cargando…',
  loadFailed: 'No se cargó parte de la mesa.',

  deal: 'Repartir',
  leave: 'Salir',
  comeBack: 'Volver a jugar',
  hit: 'Pedir',
  stand: 'Plantarse',
  retry: 'Reintentar',

  player: 'Tú',
  computer: 'Banca',
  bust: 'Se pasa',
  wins: 'Ganadas',
  losses: 'Perdidas',
  ties: 'Empates',
  cardsOf: '{who}: {cards}. Total: {total}.',

  simpleMotto: 'Gana la mano más alta',
  simpleRule: 'Dos cartas para cada uno',
  classicMotto: 'Acércate a 21',
  classicRule: 'La banca pide hasta igualarte',
  highAces: 'El as vale 11',

  card: '{rank} de {suit}',
  faceDown: 'una carta boca abajo',
  ace: 'as',
  jack: 'jota',
  queen: 'reina',
  king: 'rey',
  spades: 'picas',
  hearts: 'corazones',
  diamonds: 'diamantes',
  clubs: 'tréboles',
};
