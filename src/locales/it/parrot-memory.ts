// Italian, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.js';

export const texts: Translation<typeof english> = {
  title: 'Memo pappagalli',
  moves: 'Mosse',
  time: 'Tempo',
  clock: '{count} s',
  intro: 'Gira due carte alla volta e trova le coppie.',
  howMany: 'Quante carte?',
  countHint: 'Scrivi un numero pari da 4 a {count}.',
  first: 'Gira una carta',
  second: 'Ora trova la gemella',
  match: 'Coppia! Sei a {found} su {count}.',
  miss: 'Non è una coppia',
  won: { one: 'Hai vinto in {count} mossa!', other: 'Hai vinto in {count} mosse!' },
  took: { one: 'Ci hai messo {count} secondo.', other: 'Ci hai messo {count} secondi.' },
  score: { one: '{count} mossa in {time}', other: '{count} mosse in {time}' },
  againQuestion: 'Un’altra partita?',
  againHint: 'Scrivi {yes} o {no}.',
  yes: 'sì',
  no: 'no',
  again: 'Rigioca',

  down: 'Carta {number}, coperta',
  up: 'Carta {number}, {face}',
  matched: 'Carta {number}, {face}, abbinata',
  picture: 'immagine {number}',
  pirate: 'pappagallo pirata',
  chef: 'pappagallo cuoco',
  painter: 'pappagallo pittore',
  rocker: 'pappagallo rocker',
  dj: 'pappagallo DJ',
  unicorn: 'pappagallo unicorno',
  samba: 'pappagallo samba',
};
