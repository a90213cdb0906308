import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: 'Speler {number}',
  turn: 'Aan de beurt: {name}',
  winner: 'Winnaar: {name}!',
  tie: 'Gelijkspel: {name}!',
  scores: 'Stand',
  inAll: '{count} in totaal',
};
