import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: '玩家 {number}',
  turn: '轮到{name}',
  goAgain: '配对成功！{name}继续',
  winner: '{name}获胜！',
  tie: '平局：{name}！',
  scores: '比分',
  inAll: '共 {count}',
  pairsFound: '{name}：{count} 对',
  reviewTitle: '复习',
  hard: '需要练习（{count}）',
  known: '已记住（{count}）',
};
