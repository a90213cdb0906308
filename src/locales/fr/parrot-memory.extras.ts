import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: 'Joueur {number}',
  turn: 'À vous, {name}',
  goAgain: 'Une paire\u00a0! Rejouez, {name}',
  winner: 'Victoire\u00a0: {name}\u00a0!',
  tie: 'Égalité\u00a0: {name}\u00a0!',
  scores: 'Scores',
  inAll: '{count} au total',
  pairsFound: { one: '{name}\u00a0: {count} paire', other: '{name}\u00a0: {count} paires' },
  reviewTitle: 'Révision',
  hard: 'À revoir ({count})',
  known: 'Bien retenues ({count})',
};
