// Turkish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: 'Gönderim kabul edilmedi. Yazdıklarını kontrol edip tekrar dene.',
  sendSlow: 'Henüz yanıt yok. Birazdan tekrar dene.',
};
