// Dutch, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.js';

export const texts: Translation<typeof english> = {
  title: 'Papegaaienmemo',
  moves: 'Zetten',
  time: 'Tijd',
  clock: '{count} s',
  intro: 'Draai steeds twee kaarten om en vind de paren.',
  howMany: 'Hoeveel kaarten?',
  countHint: 'Typ een even getal van 4 tot en met {count}.',
  first: 'Draai een kaart om',
  second: 'Zoek nu de andere',
  match: 'Een paar! {found} van de {count}.',
  miss: 'Geen paar',
  won: { one: 'Gewonnen in {count} zet!', other: 'Gewonnen in {count} zetten!' },
  took: { one: 'Je tijd: {count} seconde.', other: 'Je tijd: {count} seconden.' },
  score: { one: '{count} zet in {time}', other: '{count} zetten in {time}' },
  againQuestion: 'Nog een keer?',
  againHint: 'Typ {yes} of {no}.',
  yes: 'ja',
  no: 'nee',
  again: 'Nieuw spel',

  down: 'Kaart {number}, dicht',
  up: 'Kaart {number}, {face}',
  matched: 'Kaart {number}, {face}, paar gevonden',
  picture: 'plaatje {number}',
  pirate: 'piratenpapegaai',
  chef: 'kokspapegaai',
  painter: 'schilderpapegaai',
  rocker: 'rockpapegaai',
  dj: 'dj-papegaai',
  unicorn: 'eenhoornpapegaai',
  samba: 'sambapapegaai',
};
