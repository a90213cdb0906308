import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: 'Spieler {number}',
  turn: 'Am Zug: {name}',
  goAgain: 'Ein Paar! Noch mal, {name}',
  winner: 'Sieg für {name}!',
  tie: 'Gleichstand: {name}!',
  scores: 'Punktestand',
  inAll: '{count} gesamt',
  pairsFound: { one: '{name}: {count} Paar', other: '{name}: {count} Paare' },
  reviewTitle: 'Rückblick',
  hard: 'Zum Üben ({count})',
  known: 'Gut gemerkt ({count})',
};
