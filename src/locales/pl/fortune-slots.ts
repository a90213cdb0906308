import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-slots.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Jednoręki bandyta',
  credits: 'Kredyty',
  marquee: 'Wygraj {count}',
  marqueeNoCredits: 'Zakręć i wygraj',

  welcome: 'Cześć, {name}!',
  goodLuck: 'Powodzenia!',
  ready: {
    one: 'Obrót kosztuje {count} kredyt.',
    few: 'Obrót kosztuje {count} kredyty.',
    many: 'Obrót kosztuje {count} kredytów.',
    other: 'Obrót kosztuje {count} kredytu.',
  },
  notReady: 'Automat nie jest jeszcze gotowy.',
  spinning: 'Bębny się kręcą…',
  won: {
    one: 'Wygrywasz {count} kredyt!',
    few: 'Wygrywasz {count} kredyty!',
    many: 'Wygrywasz {count} kredytów!',
    other: 'Wygrywasz {count} kredytu!',
  },
  wonNoCredits: 'Wygrywasz!',
  broke: 'Za mało kredytów.',
  brokeTopup: 'Za mało kredytów: naciśnij „{topup}”.',
  reels: 'Bębny',
  symbol: 'Symbol {number}',

  odds: 'Linie i szanse',
  payLines: 'Wygrywa trójka w rzędzie, kolumnie lub po skosie.',
  chance: 'Szansa wygranej',
  payback: 'Zwrot',

  topup: 'Doładuj',
  simulation: 'To symulacja. Kodu nie da się opłacić i nie pobieramy żadnych opłat.',
  pix: 'Symulowany kod Pix',
  pixCode: 'PIX-SYMULACJA-BEZ-OPLAT-0000',
  add: '+{count}',
  balance: {
    one: 'Masz {count} kredyt.',
    few: 'Masz {count} kredyty.',
    many: 'Masz {count} kredytów.',
    other: 'Masz {count} kredytu.',
  },
  close: 'Zamknij',
};
