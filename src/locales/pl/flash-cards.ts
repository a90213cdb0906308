import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/flash-cards.js';

export const texts: Translation<typeof english> = {
  title: 'Fiszki',
  recall: 'Przypomnij sobie odpowiedź.',
  turn: 'Odwróć',
  didYouKnow: 'Udało się?',
  again: 'Powtórz',
  good: 'Umiem',
  knownPile: 'Umiem',
  done: 'To była ostatnia fiszka.',
  due: 'Fiszki do powtórki {when}: {count}',
  nothingDue: 'Na dziś to wszystko.',
  forget: 'Wyczyść moje postępy',
  forgetQuestion: 'Zacząć wszystkie fiszki od nowa?',
};
