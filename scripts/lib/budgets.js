import { CATALOG } from './catalog.js';
import { gameSize, totalSize } from './sizes.js';

/** Gzipped bytes. Each game's budget is in its meta. */
export const DOWNLOADS = [
  { name: 'autoload.js', budget: 1500, measure: () => totalSize(['autoload.js']) },
  ...CATALOG.map(({ tag, budget }) => ({ name: `<${tag}>`, budget, measure: () => gameSize(tag) })),
  { name: 'fliperama.js', budget: 125_500, measure: () => totalSize(['fliperama.js']) },
];
