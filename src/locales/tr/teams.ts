import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: 'Oyuncu {number}',
  turn: 'Sıra: {name}',
  winner: 'Kazanan: {name}!',
  tie: 'Berabere: {name}!',
  scores: 'Skorlar',
  inAll: 'toplam {count}',
};
