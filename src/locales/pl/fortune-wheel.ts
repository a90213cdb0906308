import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Koło szczęścia',
  ready: 'Zakręć kołem!',
  spinning: 'Koło się kręci…',
  notReady: 'Koło nie jest jeszcze gotowe.',
  won: 'Wygrywasz: {prize}',
  stopped: 'Koło wybrało: {prize}',

  wheel: 'Koło. Pola: {count}',
  slice: 'Pole {number}',
  left: 'Zostało',
  putBack: 'Przywróć wszystkich',
  putBackQuestion: 'Przywrócić wszystkich na koło?',
  odds: 'Szanse',

  iceCream: 'Lody',
  balloon: 'Balon',
  teddy: 'Miś',
  popcorn: 'Popcorn',
  ride: 'Karuzela',
  lollipop: 'Lizak',
  crown: 'Korona',
  surprise: 'Prezent',
};
