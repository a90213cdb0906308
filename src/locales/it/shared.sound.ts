// Italian, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.sound.js';

export const texts: Translation<typeof english> = {
  muteSound: 'Disattiva l’audio',
};
