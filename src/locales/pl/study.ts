import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/study.js';
import { texts as review } from './review.js';

export const texts: Translation<typeof english> = {
  ...review,
  next: 'Dalej',
  answered: 'Gotowe',
  practice: 'Powtórka',
  practise: 'Powtórz błędy ({count})',
  stopPractice: 'Zakończ',
  knewOf: '{right} z {count} za pierwszym razem',
  yourAnswer: 'Twoja odpowiedź:',
  listen: 'Posłuchaj: {name}',
  aPicture: 'Obrazek',
  aSound: 'Dźwięk',
  letters: 'Znaki specjalne',
};
