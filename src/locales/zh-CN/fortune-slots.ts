import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: '幸运拉霸机',
  credits: '积分',
  marquee: '赢取{count}',
  marqueeNoCredits: '转一转，赢大奖',

  welcome: '欢迎你，{name}！',
  goodLuck: '祝你好运！',
  ready: '每次消耗{count}积分。',
  notReady: '机器还没准备好。',
  spinning: '转动中…',
  won: '你赢得{count}积分！',
  wonNoCredits: '中奖啦！',
  broke: '积分不足。',
  brokeTopup: '积分不足，请点“{topup}”。',
  reels: '转轴',
  symbol: '图案{number}',

  odds: '中奖线与概率',
  payLines: '横、竖或斜向三个相同即中奖。',
  chance: '中奖概率',
  payback: '返还率',

  topup: '充值',
  simulation: '这只是模拟。此代码无法支付，也不会产生任何费用。',
  pix: '模拟Pix代码',
  pixCode: 'PIX-SIMULATION-NOT-PAYABLE-0000',
  add: '+{count}',
  balance: '你有{count}积分。',
  close: '关闭',
};
