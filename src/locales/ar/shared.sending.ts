// Arabic, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: 'لم يُقبل الإرسال. راجع ما كتبته وحاول مرة أخرى.',
  sendSlow: 'لم يصل رد بعد. حاول مرة أخرى بعد قليل.',
};
