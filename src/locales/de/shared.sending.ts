// German, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: 'Das wurde nicht angenommen. Prüfe deine Angaben und versuche es erneut.',
  sendSlow: 'Noch keine Antwort. Versuche es gleich noch einmal.',
};
