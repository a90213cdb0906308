import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: 'Jugador {number}',
  turn: 'Turno de {name}',
  winner: '¡Victoria de {name}!',
  tie: '¡Empate: {name}!',
  scores: 'Marcador',
  inAll: '{count} en total',
};
