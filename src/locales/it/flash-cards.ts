import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: 'Schede di studio',
  recall: 'Pensa alla risposta.',
  turn: 'Gira',
  didYouKnow: 'Lo sapevi?',
  again: 'Ancora',
  good: 'Lo sapevo',
  knownPile: 'Imparate',
  done: 'Era l’ultima scheda.',
  due: 'Schede da ripassare {when}: {count}',
  nothingDue: 'Per oggi è tutto.',
  forget: 'Cancella i miei progressi',
  forgetQuestion: 'Ricominciare tutte le schede da zero?',
};
