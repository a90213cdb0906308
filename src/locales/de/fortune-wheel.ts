import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Glücksrad',
  ready: 'Dreh am Rad!',
  spinning: 'Das Rad dreht sich…',
  notReady: 'Das Rad ist noch nicht bereit.',
  won: 'Gewonnen: {prize}',
  stopped: 'Das Rad hat gewählt: {prize}',

  wheel: 'Rad. Felder: {count}',
  slice: 'Feld {number}',
  left: 'Übrig',
  putBack: 'Alle zurück aufs Rad',
  putBackQuestion: 'Alle wieder aufs Rad setzen?',
  odds: 'Chancen',

  iceCream: 'Eis',
  balloon: 'Ballon',
  teddy: 'Teddy',
  popcorn: 'Popcorn',
  ride: 'Freifahrt',
  lollipop: 'Lutscher',
  crown: 'Krone',
  surprise: 'Wundertüte',
};
