// Japanese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: '受け付けられませんでした。入力内容を確認して、もう一度お試しください。',
  sendSlow: 'まだ応答がありません。少し待ってからお試しください。',
};
