import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: 'Gracz {number}',
  turn: 'Teraz: {name}',
  goAgain: 'Para! Jeszcze raz: {name}',
  winner: 'Zwycięstwo: {name}!',
  tie: 'Remis: {name}!',
  scores: 'Wyniki',
  inAll: 'łącznie {count}',
  pairsFound: {
    one: '{name}: {count} para',
    few: '{name}: {count} pary',
    many: '{name}: {count} par',
    other: '{name}: {count} pary',
  },
  reviewTitle: 'Powtórka',
  hard: 'Do przećwiczenia ({count})',
  known: 'Zapamiętane ({count})',
};
