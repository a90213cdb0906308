import { texts as promotion } from './promotion.js';

export const texts = {
  ...promotion,
  title: 'Lucky Wheel',
  ready: 'Give it a spin!',
  spinning: 'Spinning…',
  notReady: 'The wheel isn’t ready yet.',
  won: 'You won: {prize}',
  stopped: 'The wheel chose: {prize}',

  wheel: 'Wheel. Slices: {count}',
  slice: 'Slice {number}',
  left: 'Left',
  putBack: 'Put everyone back',
  putBackQuestion: 'Put everyone back on the wheel?',
  odds: 'Odds',

  iceCream: 'Ice cream',
  balloon: 'Balloon',
  teddy: 'Teddy bear',
  popcorn: 'Popcorn',
  ride: 'Free ride',
  lollipop: 'Lollipop',
  crown: 'Crown',
  surprise: 'Surprise',
};
