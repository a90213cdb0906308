import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/cross-word.js';
import { texts as puzzle } from './puzzle.js';

export const texts: Translation<typeof english> = {
  ...puzzle,
  title: 'Mots croisés',
  across: 'Horizontal',
  down: 'Vertical',
  lengths: 'Lettres : {lengths}',
  blank: 'vide',
  begin: 'Entrée passe au mot suivant.',
  check: 'Vérifier',
  soFar: 'Tout est juste pour l’instant.',
  toCorrect: 'Mots à corriger : {count}.',
  accents: 'Presque ! Regarde les accents.',
  full: 'La grille est pleine, mais pas encore juste.',
  mistaken: 'Contient une erreur',
};
