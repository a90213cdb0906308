// Polish, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.js';

export const texts: Translation<typeof english> = {
  title: 'Papuzie memo',
  moves: 'Ruchy',
  time: 'Czas',
  clock: '{count} s',
  intro: 'Odkrywaj po dwie karty i szukaj par.',
  howMany: 'Ile kart?',
  countHint: 'Wpisz liczbę parzystą od 4 do {count}.',
  first: 'Odkryj kartę',
  second: 'Teraz znajdź jej parę',
  match: 'Para! Masz {found} z {count}.',
  miss: 'To nie para',
  won: {
    one: 'Wygrana w {count} ruchu!',
    few: 'Wygrana w {count} ruchach!',
    many: 'Wygrana w {count} ruchach!',
    other: 'Wygrana w {count} ruchu!',
  },
  took: {
    one: 'Zajęło to {count} sekundę.',
    few: 'Zajęło to {count} sekundy.',
    many: 'Zajęło to {count} sekund.',
    other: 'Zajęło to {count} sekundy.',
  },
  score: {
    one: '{count} ruch w {time}',
    few: '{count} ruchy w {time}',
    many: '{count} ruchów w {time}',
    other: '{count} ruchu w {time}',
  },
  againQuestion: 'Jeszcze raz?',
  againHint: 'Wpisz {yes} lub {no}.',
  yes: 'tak',
  no: 'nie',
  again: 'Nowa gra',

  down: 'Karta {number}, zakryta',
  up: 'Karta {number}, {face}',
  matched: 'Karta {number}, {face}, dopasowana',
  picture: 'obrazek {number}',
  pirate: 'papuga piratka',
  chef: 'papuga kucharka',
  painter: 'papuga malarka',
  rocker: 'papuga rockmanka',
  dj: 'papuga didżejka',
  unicorn: 'papuga jednorożec',
  samba: 'papuga tancerka samby',
};
