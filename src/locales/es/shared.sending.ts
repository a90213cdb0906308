// Spanish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sending.js';

export const texts: Translation<typeof english> = {
  sendRefused: 'No se aceptó el envío. Revisa lo que escribiste e inténtalo de nuevo.',
  sendSlow: 'Aún no hay respuesta. Inténtalo de nuevo en un momento.',
};
