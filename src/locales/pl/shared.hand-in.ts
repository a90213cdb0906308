import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/shared.hand-in.js';

export const texts: Translation<typeof english> = {
  handIn: 'Oddaj',
  handInOnceMore: 'Oddaj ponownie',
  handInName: 'Imię i nazwisko',
  handInNoName: 'Wpisz imię i nazwisko',
  handInCode: 'Twój kod wyniku',
  handInHow: 'Wyślij ten kod nauczycielowi.',
  handInRename: 'Zmień imię',
  handInCopy: 'Kopiuj',
  handInSave: 'Zapisz',
  handInCopied: 'Skopiowano. Teraz wklej go do wiadomości do nauczyciela.',
  handInCopyByHand: 'Zaznacz kod i skopiuj go ręcznie.',
  handInSaved: 'Znajdź plik w pobranych i wyślij go nauczycielowi.',
  handInSent: 'Twój wynik został wysłany.',
};
