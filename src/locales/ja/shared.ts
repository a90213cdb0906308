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
  limit: '手数の上限に達しました。',
  required: '先にゲームを終えてください。',
};
