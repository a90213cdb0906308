import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: 'Cartes mémoire',
  recall: 'Pensez à la réponse.',
  turn: 'Retourner',
  didYouKnow: 'Le saviez-vous ?',
  again: 'À revoir',
  good: 'Je savais',
  knownPile: 'Acquises',
  done: 'C’était la dernière carte.',
  due: 'Cartes à revoir {when} : {count}',
  nothingDue: 'Plus rien à revoir aujourd’hui.',
  forget: 'Effacer ma progression',
  forgetQuestion: 'Reprendre toutes les cartes de zéro ?',
};
