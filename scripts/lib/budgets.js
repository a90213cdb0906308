import { CATALOG } from './catalog.js';
import { gameSize, totalSize } from './sizes.js';

/**
 * Where a download is over its budget, its ceiling stands just above its present size, so that CI
 * still catches growth. Lower a ceiling whenever the size comes down.
 */
const CEILINGS = {
  '<parrot-memory>': 49_600,
  '<color-guess>': 33_400,
  '<blackjack-table>': 41_000,
  '<fortune-slots>': 47_700,
  '<fortune-wheel>': 50_500,
  'fliperama.js': 125_500,
};

/** Gzipped bytes. Each game's budget is in games.config.js. */
export const DOWNLOADS = [
  { name: 'autoload.js', budget: 1500, measure: () => totalSize(['autoload.js']) },
  ...CATALOG.map(({ tag, budget }) => ({ name: `<${tag}>`, budget, measure: () => gameSize(tag) })),
  { name: 'fliperama.js', budget: 95_000, measure: () => totalSize(['fliperama.js']) },
].map((download) => ({ ...download, ceiling: CEILINGS[download.name] }));
