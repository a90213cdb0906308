import { CATALOG } from './catalog.js';
import { gameSize, totalSize } from './sizes.js';

/** Gzipped bytes. Each game's budget is in its meta. */
export const DOWNLOADS = [
  // It lists each game's files.
  {
    name: 'autoload.js',
    budget: 1250 + 45 * CATALOG.length,
    measure: () => totalSize(['autoload.js']),
  },
  ...CATALOG.map(({ tag, budget }) => ({ name: `<${tag}>`, budget, measure: () => gameSize(tag) })),
  { name: 'fliperama.js', budget: 192_000, measure: () => totalSize(['fliperama.js']) },
];
