import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: 'Gracz {number}',
  turn: 'Teraz: {name}',
  winner: 'Zwycięstwo: {name}!',
  tie: 'Remis: {name}!',
  scores: 'Wyniki',
  inAll: 'łącznie {count}',
};
