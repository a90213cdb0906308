import { gameSize, totalSize } from './sizes.js';

/**
 * Gzipped bytes. Where a download is over its `budget`, its `ceiling` stands just above its present
 * size, so that CI still catches growth. Lower a ceiling whenever the size comes down.
 */
export const DOWNLOADS = [
  { name: 'autoload.js', budget: 1500, measure: () => totalSize(['autoload.js']) },
  {
    name: '<color-guess>',
    budget: 18_000,
    ceiling: 20_500,
    measure: () => gameSize('color-guess'),
  },
  {
    name: '<blackjack-table>',
    budget: 20_000,
    ceiling: 27_100,
    measure: () => gameSize('blackjack-table'),
  },
  {
    name: '<fortune-slots>',
    budget: 22_000,
    ceiling: 29_200,
    measure: () => gameSize('fortune-slots'),
  },
  {
    name: '<parrot-memory>',
    budget: 22_000,
    ceiling: 29_900,
    measure: () => gameSize('parrot-memory'),
  },
  {
    name: 'fliperama.js',
    budget: 56_000,
    ceiling: 62_900,
    measure: () => totalSize(['fliperama.js']),
  },
];
