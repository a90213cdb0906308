// Dutch, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fl-popup.js';

export const texts: Translation<typeof english> = {
  game: 'Spel',
  close: 'Sluiten',
};
