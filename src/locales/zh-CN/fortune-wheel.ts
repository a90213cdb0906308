import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: '幸运大转盘',
  ready: '转一下试试！',
  spinning: '转动中…',
  notReady: '转盘还没准备好。',
  won: '你赢得了：{prize}',
  stopped: '转盘选中了：{prize}',

  wheel: '转盘。选项数：{count}',
  slice: '选项{number}',
  left: '剩余',
  putBack: '全部放回',
  putBackQuestion: '要把所有人放回转盘吗？',
  odds: '概率',

  iceCream: '冰淇淋',
  balloon: '气球',
  teddy: '泰迪熊',
  popcorn: '爆米花',
  ride: '免费畅玩',
  lollipop: '棒棒糖',
  crown: '王冠',
  surprise: '惊喜',
};
