import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: 'Jogador {number}',
  turn: 'Sua vez, {name}',
  goAgain: 'Um par! De novo, {name}',
  winner: 'Vitória: {name}!',
  tie: 'Empate: {name}!',
  scores: 'Placar',
  inAll: '{count} no total',
  pairsFound: { one: '{name}: {count} par', other: '{name}: {count} pares' },
  reviewTitle: 'Revisão',
  hard: 'Para praticar ({count})',
  known: 'Na ponta da língua ({count})',
};
