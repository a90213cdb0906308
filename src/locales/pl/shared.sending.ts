// Polish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: 'Nie przyjęto danych. Sprawdź je i spróbuj ponownie.',
  sendSlow: 'Nie ma jeszcze odpowiedzi. Spróbuj za chwilę.',
};
