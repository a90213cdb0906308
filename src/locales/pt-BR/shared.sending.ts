import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: 'O envio não foi aceito. Confira o que digitou e tente de novo.',
  sendSlow: 'Ainda não houve resposta. Tente de novo em instantes.',
};
