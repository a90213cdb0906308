// Simplified Chinese, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: '提交未被接受。请检查填写的内容后重试。',
  sendSlow: '尚未收到回应。请稍后重试。',
};
