import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: '幸運のスロット',
  credits: 'クレジット',
  marquee: '当たりで{count}',
  marqueeNoCredits: '回して当てよう',

  welcome: 'ようこそ、{name}さん！',
  goodLuck: '幸運を！',
  ready: '1回{count}クレジット。',
  notReady: 'まだ準備中です。',
  spinning: '回転中…',
  won: '{count}クレジット獲得！',
  wonNoCredits: '当たり！',
  broke: 'クレジットが足りません。',
  brokeTopup: '「{topup}」で補充しよう。',
  reels: 'リール',
  symbol: '絵柄{number}',

  odds: 'ラインと確率',
  payLines: '縦・横・斜めに3つそろえば当たり。',
  chance: '当選確率',
  payback: '還元率',

  topup: 'チャージ',
  simulation: 'これはシミュレーションです。このコードでは支払えず、請求もありません。',
  pix: '模擬Pixコード',
  pixCode: 'PIX-SIMULATION-NOT-PAYABLE-0000',
  add: '+{count}',
  balance: '残高：{count}クレジット',
  close: '閉じる',
};
