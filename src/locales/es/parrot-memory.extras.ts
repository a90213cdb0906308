import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: 'Jugador {number}',
  turn: 'Turno de {name}',
  goAgain: '¡Pareja! Otra vez, {name}',
  winner: '¡Victoria de {name}!',
  tie: '¡Empate: {name}!',
  scores: 'Marcador',
  inAll: '{count} en total',
  pairsFound: { one: '{name}: {count} pareja', other: '{name}: {count} parejas' },
  reviewTitle: 'Repaso',
  hard: 'Para practicar ({count})',
  known: 'Bien recordadas ({count})',
};
