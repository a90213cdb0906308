// Italian, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: 'L’invio non è stato accettato. Controlla i dati e riprova.',
  sendSlow: 'Ancora nessuna risposta. Riprova tra poco.',
};
