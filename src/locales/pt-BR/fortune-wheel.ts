import type { Translation } from '../../language/messages.js';
import type { texts as english } from '../en/fortune-wheel.js';
import { texts as promotion } from './promotion.js';

export const texts: Translation<typeof english> = {
  ...promotion,
  title: 'Roleta da Sorte',
  ready: 'Gire a roleta!',
  spinning: 'Girando…',
  notReady: 'A roleta ainda não está pronta.',
  won: 'Você ganhou: {prize}',
  stopped: 'A roleta escolheu: {prize}',

  wheel: 'Roleta. Fatias: {count}',
  slice: 'Fatia {number}',
  left: 'Restam',
  putBack: 'Devolver todos',
  putBackQuestion: 'Devolver todos à roleta?',
  odds: 'Chances',

  iceCream: 'Sorvete',
  balloon: 'Balão',
  teddy: 'Ursinho',
  popcorn: 'Pipoca',
  ride: 'Volta grátis',
  lollipop: 'Pirulito',
  crown: 'Coroa',
  surprise: 'Surpresa',
};
