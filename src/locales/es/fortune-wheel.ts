import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Ruleta de la suerte',
  ready: '¡Gira la ruleta!',
  spinning: 'Girando…',
  notReady: 'La ruleta aún no está lista.',
  won: 'Ganaste: {prize}',
  stopped: 'La ruleta eligió: {prize}',

  wheel: 'Ruleta. Sectores: {count}',
  slice: 'Sector {number}',
  left: 'Quedan',
  putBack: 'Volver a poner a todos',
  putBackQuestion: '¿Volver a poner a todos en la ruleta?',
  odds: 'Probabilidades',

  iceCream: 'Helado',
  balloon: 'Globo',
  teddy: 'Osito',
  popcorn: 'Palomitas',
  ride: 'Vuelta gratis',
  lollipop: 'Piruleta',
  crown: 'Corona',
  surprise: 'Sorpresa',
};
