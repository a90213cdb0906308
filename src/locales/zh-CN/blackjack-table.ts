// Simplified Chinese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: '21点',
  welcome: '欢迎来玩21点！',
  askDeal: '开始新的一局吗？',
  askHit: '还要牌吗？',
  dealing: '发牌中…',
  computerPlays: '轮到庄家…',
  win: '你赢了！',
  loss: '庄家赢了！',
  tie: '平局！',
  left: '游戏结束',
  loading: '加载中…',
  loadFailed: '牌桌部分内容加载失败。',

  deal: '发牌',
  leave: '离开',
  comeBack: '再玩一局',
  hit: '要牌',
  stand: '停牌',
  retry: '重试',

  player: '你',
  computer: '庄家',
  bust: '爆牌',
  wins: '胜',
  losses: '负',
  ties: '平',
  cardsOf: '{who}：{cards}。共{total}点。',

  simpleMotto: '点数大者获胜',
  simpleRule: '每人两张牌',
  classicMotto: '最接近21点者获胜',
  classicRule: '庄家要牌直到追平你',
  highAces: 'A算11点',

  card: '{suit}{rank}',
  faceDown: '一张暗牌',
  ace: 'A',
  jack: 'J',
  queen: 'Q',
  king: 'K',
  spades: '黑桃',
  hearts: '红桃',
  diamonds: '方块',
  clubs: '梅花',
};
