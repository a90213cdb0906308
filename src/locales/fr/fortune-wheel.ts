import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Roue de la chance',
  ready: 'Faites tourner la roue !',
  spinning: 'Ça tourne…',
  notReady: 'La roue n’est pas encore prête.',
  won: 'Vous gagnez : {prize}',
  stopped: 'La roue a choisi : {prize}',

  wheel: 'Roue. Cases : {count}',
  slice: 'Case {number}',
  left: 'Reste',
  putBack: 'Remettre tout le monde',
  putBackQuestion: 'Remettre tout le monde sur la roue ?',
  odds: 'Chances',

  iceCream: 'Glace',
  balloon: 'Ballon',
  teddy: 'Nounours',
  popcorn: 'Pop-corn',
  ride: 'Tour gratuit',
  lollipop: 'Sucette',
  crown: 'Couronne',
  surprise: 'Surprise',
};
