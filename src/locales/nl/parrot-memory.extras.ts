import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: 'Speler {number}',
  turn: 'Aan de beurt: {name}',
  goAgain: 'Een paar! Nog eens, {name}',
  winner: 'Winnaar: {name}!',
  tie: 'Gelijkspel: {name}!',
  scores: 'Stand',
  inAll: '{count} in totaal',
  pairsFound: { one: '{name}: {count} paar', other: '{name}: {count} paren' },
  reviewTitle: 'Overzicht',
  hard: 'Om te oefenen ({count})',
  known: 'Goed onthouden ({count})',
};
