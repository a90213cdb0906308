import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Ruota della fortuna',
  ready: 'Gira la ruota!',
  spinning: 'La ruota gira…',
  notReady: 'La ruota non è ancora pronta.',
  won: 'Hai vinto: {prize}',
  stopped: 'La ruota ha scelto: {prize}',

  wheel: 'Ruota. Spicchi: {count}',
  slice: 'Spicchio {number}',
  left: 'Rimasti',
  putBack: 'Rimetti tutti',
  putBackQuestion: 'Rimettere tutti sulla ruota?',
  odds: 'Probabilità',

  iceCream: 'Gelato',
  balloon: 'Palloncino',
  teddy: 'Orsetto',
  popcorn: 'Popcorn',
  ride: 'Giro gratis',
  lollipop: 'Lecca-lecca',
  crown: 'Corona',
  surprise: 'Sorpresa',
};
