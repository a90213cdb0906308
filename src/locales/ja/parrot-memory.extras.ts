import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.extras.js';

export const texts: Translation<typeof english> = {
  playerName: 'プレイヤー{number}',
  turn: '{name}の番',
  goAgain: 'そろった！もう一度{name}の番',
  winner: '{name}の勝ち！',
  tie: '引き分け：{name}！',
  scores: '得点',
  inAll: '合計{count}',
  pairsFound: '{name}：{count}組',
  reviewTitle: 'ふりかえり',
  hard: '練習しよう（{count}）',
  known: '覚えていた（{count}）',
};
