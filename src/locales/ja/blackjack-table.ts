// Japanese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/blackjack-table.js';

export const texts: Translation<typeof english> = {
  title: 'ブラックジャック',
  welcome: 'ブラックジャックへようこそ！',
  askDeal: '新しいラウンドを始める？',
  askHit: 'もう1枚引く？',
  dealing: '配っています…',
  computerPlays: 'ディーラーの番…',
  win: 'あなたの勝ち！',
  loss: 'ディーラーの勝ち！',
  tie: '引き分け！',
  left: 'ゲーム終了',
  loading: '読み込み中…',
  loadFailed: '一部を読み込めませんでした。',

  deal: '配る',
  leave: 'やめる',
  comeBack: 'もう一度',
  hit: 'ヒット',
  stand: 'スタンド',
  retry: '再試行',

  player: 'あなた',
  computer: 'ディーラー',
  bust: 'バスト',
  wins: '勝ち',
  losses: '負け',
  ties: '引分',
  cardsOf: '{who}：{cards}。合計{total}。',

  simpleMotto: '合計が大きい方の勝ち',
  simpleRule: 'カードは2枚ずつ',
  classicMotto: '21に近い方の勝ち',
  classicRule: 'ディーラーは追いつくまで引く',
  highAces: 'Aは11点',

  card: '{suit}の{rank}',
  faceDown: '裏向きのカード',
  ace: 'エース',
  jack: 'ジャック',
  queen: 'クイーン',
  king: 'キング',
  spades: 'スペード',
  hearts: 'ハート',
  diamonds: 'ダイヤ',
  clubs: 'クラブ',
};
