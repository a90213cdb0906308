// Japanese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.js';

export const texts: Translation<typeof english> = {
  round: 'ラウンド',
  roundOf: '{round}/{rounds}',
  roundsWon: '{count}ラウンド中{won}勝',
  copy: '結果をコピー',
  copied: 'コピーしました',
  restart: '最初から',
  fullscreen: '全画面表示',
  exitFullscreen: '全画面表示を終了',
  oldBrowser: 'このゲームには新しいブラウザーが必要です。',
  loadAgain: 'ゲームを再読み込み',
  limit: '手数の上限に達しました。',
  required: '先にゲームを終えてください。',
  refused: 'このゲームはまだ遊べません',
  confirmYes: 'はい',
  confirmNo: 'いいえ',
  newGame: '新しいゲーム',
  newGameQuestion: '新しいゲームを始めますか？この結果は消えます。',
  handedIn: 'この結果は提出済みです。',
  handInAgain: 'もう一度提出',
  sending: '送信中…',
  notSent: '送信できませんでした。接続を確認して、もう一度お試しください。',
};
