import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: '提出する',
  handInOnceMore: 'もう一度提出',
  handInName: '名前',
  handInNoName: '名前を入力してください',
  handInCode: '結果コード',
  handInHow: 'このコードを先生に送ってください。',
  handInRename: '名前を変更',
  handInCopy: 'コピー',
  handInSave: '保存',
  handInCopied: 'コピーしました。先生へのメッセージに貼り付けてください。',
  handInCopyByHand: 'コードを選択してコピーしてください。',
  handInSaved: 'ダウンロードしたファイルを先生に送ってください。',
  handInSent: '結果を送信しました。',
};
