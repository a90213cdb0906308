import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: 'Flitskaarten',
  recall: 'Bedenk het antwoord.',
  turn: 'Omdraaien',
  didYouKnow: 'Wist je het?',
  again: 'Opnieuw',
  good: 'Wist ik',
  knownPile: 'Gekend',
  done: 'Dat was de laatste kaart.',
  due: 'Kaarten om {when} te herhalen: {count}',
  nothingDue: 'Vandaag hoeft er niets meer.',
  forget: 'Mijn voortgang wissen',
  forgetQuestion: 'Met alle kaarten opnieuw beginnen?',
};
