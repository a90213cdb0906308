// Dutch, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: 'Dit is niet geaccepteerd. Controleer je gegevens en probeer het opnieuw.',
  sendSlow: 'Nog geen antwoord. Probeer het zo opnieuw.',
};
