// Japanese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.js';

export const texts: Translation<typeof english> = {
  title: 'オウム合わせ',
  moves: '手数',
  time: 'タイム',
  clock: '{count}秒',
  intro: '2枚ずつめくってペアを見つけよう。',
  howMany: '何枚で遊ぶ？',
  countHint: '4から{count}までの偶数を入力してください。',
  first: 'カードをめくろう',
  second: 'ペアを探そう',
  match: 'そろった！{count}組中{found}組',
  miss: 'ざんねん！',
  won: '{count}手でクリア！',
  took: 'タイムは{count}秒。',
  score: '{count}手・{time}',
  againQuestion: 'もう1回？',
  againHint: '「{yes}」か「{no}」を入力してください。',
  yes: 'はい',
  no: 'いいえ',
  again: 'もう一度',

  down: 'カード{number}、裏向き',
  up: 'カード{number}、{face}',
  matched: 'カード{number}、{face}、ペア成立',
  picture: '絵{number}',
  pirate: '海賊のオウム',
  chef: 'コックのオウム',
  painter: '画家のオウム',
  rocker: 'ロッカーのオウム',
  dj: 'DJのオウム',
  unicorn: 'ユニコーンのオウム',
  samba: 'サンバのオウム',
};
