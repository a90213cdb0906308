import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'ラッキールーレット',
  ready: '回してみよう！',
  spinning: '回転中…',
  notReady: 'まだ準備中です。',
  won: '当たり：{prize}',
  stopped: '結果：{prize}',

  wheel: 'ルーレット。項目数：{count}',
  slice: '項目{number}',
  left: '残り',
  putBack: '全員を戻す',
  putBackQuestion: '全員をルーレットに戻しますか？',
  odds: '確率',

  iceCream: 'アイス',
  balloon: '風船',
  teddy: 'ぬいぐるみ',
  popcorn: 'ポップコーン',
  ride: '乗り物券',
  lollipop: 'キャンディ',
  crown: '王冠',
  surprise: 'お楽しみ',
};
