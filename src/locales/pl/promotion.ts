import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/promotion.js';

export const texts: Translation<typeof english> = {
  invite: 'Zapisz się i spróbuj szczęścia!',
  name: 'Imię i nazwisko',
  phone: 'Numer komórki',
  email: 'E-mail',
  signUp: 'Zacznij grę',
  signUpAgain: 'Wpisz ponownie swoje dane, aby wysłać wynik.',
  otherDetails: 'W tej grze podano inne dane.',
  confirmDetails: 'Dalej',
  nameMissing: 'Wpisz imię i nazwisko.',
  nameSingle: 'Dodaj nazwisko.',
  nameLetters: 'Imię musi zawierać litery.',
  nameSymbols: 'Bez cyfr i symboli.',
  nameLong: 'Najwyżej 100 znaków.',
  phoneMissing: 'Wpisz swój numer.',
  phoneDigits: 'Użyj samych cyfr.',
  phoneLength: 'Wpisz 11 cyfr z kierunkowym.',
  phoneArea: 'To nie kierunkowy z Brazylii.',
  phoneMobile: 'Po kierunkowym wpisz 9.',
  phoneRange: 'Wpisz od 7 do 15 cyfr.',
  emailMissing: 'Wpisz adres e-mail.',
  emailShape: 'Wpisz adres jak imie@example.com.',

  spin: 'Zakręć',
  lost: 'Nie tym razem.',
  noSpins: 'Nie ma już więcej losowań.',
  failed: 'Obrót się nie udał i nic nie kosztował. Spróbuj ponownie.',
  remoteOdds: 'O każdym wyniku decyduje organizator.',

  code: 'Twój kod',
  copyCode: 'Kopiuj kod',
  earlierCoupons: 'Wcześniejsze kupony',
  keepCode: 'Zachowaj kod: nie jest tu zapisywany.',
  privacy: 'Polityka prywatności',
  cta: 'Idź do sklepu',
};
