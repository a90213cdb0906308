import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: 'Giocatore {number}',
  turn: 'Tocca a {name}',
  winner: 'Vittoria: {name}!',
  tie: 'Pareggio: {name}!',
  scores: 'Punteggi',
  inAll: '{count} in tutto',
};
