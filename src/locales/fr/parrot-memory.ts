// French, model-translated.
import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/parrot-memory.js';

export const texts: Translation<typeof english> = {
  title: 'Mémo perroquets',
  moves: 'Coups',
  time: 'Temps',
  clock: '{count} s',
  intro: 'Retournez deux cartes à la fois pour trouver les paires.',
  howMany: 'Combien de cartes ?',
  countHint: 'Tapez un nombre pair de 4 à {count}.',
  first: 'Retournez une carte',
  second: 'Trouvez sa jumelle',
  match: 'Une paire ! {found} sur {count}.',
  miss: 'Pas une paire',
  won: { one: 'Gagné en {count} coup !', other: 'Gagné en {count} coups !' },
  took: { one: 'Temps : {count} seconde.', other: 'Temps : {count} secondes.' },
  score: { one: '{count} coup en {time}', other: '{count} coups en {time}' },
  againQuestion: 'On rejoue ?',
  againHint: 'Tapez {yes} ou {no}.',
  yes: 'oui',
  no: 'non',
  again: 'Rejouer',

  down: 'Carte {number}, face cachée',
  up: 'Carte {number}, {face}',
  matched: 'Carte {number}, {face}, paire trouvée',
  picture: 'image {number}',
  pirate: 'perroquet pirate',
  chef: 'perroquet cuisinier',
  painter: 'perroquet peintre',
  rocker: 'perroquet rockeur',
  dj: 'perroquet DJ',
  unicorn: 'perroquet licorne',
  samba: 'perroquet samba',
};
