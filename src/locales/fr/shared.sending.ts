// French, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: 'L’envoi a été refusé. Vérifiez votre saisie et réessayez.',
  sendSlow: 'Pas encore de réponse. Réessayez dans un instant.',
};
