// German, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.js';

export const texts: Translation<typeof english> = {
  title: 'Papagei-Memo',
  moves: 'Züge',
  time: 'Zeit',
  clock: '{count} s',
  intro: 'Decke je zwei Karten auf und finde die Paare.',
  howMany: 'Wie viele Karten?',
  countHint: 'Gib eine gerade Zahl von 4 bis {count} ein.',
  first: 'Decke eine Karte auf',
  second: 'Finde das Gegenstück',
  match: 'Ein Paar! {found} von {count}.',
  miss: 'Kein Paar',
  won: { one: 'In {count} Zug gewonnen!', other: 'In {count} Zügen gewonnen!' },
  took: { one: 'Deine Zeit: {count} Sekunde.', other: 'Deine Zeit: {count} Sekunden.' },
  score: { one: '{count} Zug in {time}', other: '{count} Züge in {time}' },
  againQuestion: 'Noch mal?',
  againHint: 'Gib {yes} oder {no} ein.',
  yes: 'ja',
  no: 'nein',
  again: 'Neues Spiel',

  down: 'Karte {number}, verdeckt',
  up: 'Karte {number}, {face}',
  matched: 'Karte {number}, {face}, Paar gefunden',
  picture: 'Bild {number}',
  pirate: 'Piratenpapagei',
  chef: 'Kochpapagei',
  painter: 'Malerpapagei',
  rocker: 'Rockerpapagei',
  dj: 'DJ-Papagei',
  unicorn: 'Einhornpapagei',
  samba: 'Sambapapagei',
};
