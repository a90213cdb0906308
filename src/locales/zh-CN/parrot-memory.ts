// Simplified Chinese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.js';

export const texts: Translation<typeof english> = {
  title: '鹦鹉翻翻乐',
  moves: '步数',
  time: '用时',
  clock: '{count}秒',
  intro: '每次翻两张牌，找出所有配对。',
  howMany: '玩几张牌？',
  countHint: '请输入4到{count}之间的偶数。',
  first: '翻开一张牌',
  second: '再找出另一张',
  match: '配对成功！{found}/{count}',
  miss: '没配上',
  won: '你用{count}步获胜！',
  took: '用时{count}秒。',
  score: '{count}步，用时{time}',
  againQuestion: '再玩一局？',
  againHint: '请输入“{yes}”或“{no}”。',
  yes: '是',
  no: '否',
  again: '再玩一局',

  down: '第{number}张，未翻开',
  up: '第{number}张，{face}',
  matched: '第{number}张，{face}，已配对',
  picture: '图片{number}',
  pirate: '海盗鹦鹉',
  chef: '厨师鹦鹉',
  painter: '画家鹦鹉',
  rocker: '摇滚鹦鹉',
  dj: 'DJ鹦鹉',
  unicorn: '独角兽鹦鹉',
  samba: '桑巴鹦鹉',
};
