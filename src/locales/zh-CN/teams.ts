import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: '玩家 {number}',
  turn: '轮到{name}',
  winner: '{name}获胜！',
  tie: '平局：{name}！',
  scores: '比分',
  inAll: '共 {count}',
};
