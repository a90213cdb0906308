import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: 'اللاعب {number}',
  turn: 'الدور: {name}',
  winner: 'الفائز: {name}!',
  tie: 'تعادل: {name}!',
  scores: 'النتائج',
  inAll: 'المجموع {count}',
};
