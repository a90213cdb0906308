import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: 'Joueur {number}',
  turn: 'À vous, {name}',
  winner: 'Victoire\u00a0: {name}\u00a0!',
  tie: 'Égalité\u00a0: {name}\u00a0!',
  scores: 'Scores',
  inAll: '{count} au total',
};
