import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: 'Jogador {number}',
  turn: 'Sua vez, {name}',
  winner: 'Vitória: {name}!',
  tie: 'Empate: {name}!',
  scores: 'Placar',
  inAll: '{count} no total',
};
