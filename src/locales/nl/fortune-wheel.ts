import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Geluksrad',
  ready: 'Geef het rad een zwaai!',
  spinning: 'Het rad draait…',
  notReady: 'Het rad is nog niet klaar.',
  won: 'Gewonnen: {prize}',
  stopped: 'Het rad koos: {prize}',

  wheel: 'Rad. Vakken: {count}',
  slice: 'Vak {number}',
  left: 'Over',
  putBack: 'Iedereen terugzetten',
  putBackQuestion: 'Iedereen terug op het rad zetten?',
  odds: 'Kansen',

  iceCream: 'IJsje',
  balloon: 'Ballon',
  teddy: 'Knuffel',
  popcorn: 'Popcorn',
  ride: 'Gratis rit',
  lollipop: 'Lolly',
  crown: 'Kroon',
  surprise: 'Verrassing',
};
