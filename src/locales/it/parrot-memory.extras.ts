import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: 'Giocatore {number}',
  turn: 'Tocca a {name}',
  goAgain: 'Coppia! Ancora, {name}',
  winner: 'Vittoria: {name}!',
  tie: 'Pareggio: {name}!',
  scores: 'Punteggi',
  inAll: '{count} in tutto',
  pairsFound: { one: '{name}: {count} coppia', other: '{name}: {count} coppie' },
  reviewTitle: 'Ripasso',
  hard: 'Da ripassare ({count})',
  known: 'Ben ricordate ({count})',
};
