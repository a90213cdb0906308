import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: 'Spieler {number}',
  turn: 'Am Zug: {name}',
  winner: 'Sieg für {name}!',
  tie: 'Gleichstand: {name}!',
  scores: 'Punktestand',
  inAll: '{count} gesamt',
};
