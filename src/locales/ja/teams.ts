import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/teams.js';

export const texts: Translation<typeof english> = {
  playerName: 'プレイヤー{number}',
  turn: '{name}の番',
  winner: '{name}の勝ち！',
  tie: '引き分け：{name}！',
  scores: '得点',
  inAll: '合計{count}',
};
