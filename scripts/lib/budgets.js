import { statSync } from 'node:fs';
import { CATALOG } from './catalog.js';
import { gameSize, offlineSize, packageSize, totalSize } from './sizes.js';

const gzipped = (name, budget, files = [name]) => ({
  name,
  budget,
  measure: () => totalSize(files),
});
const zip = (name, budget) => ({ name, budget, measure: () => statSync(`dist/${name}`).size });

/** In bytes. What a page fetches is gzipped, and the rest is as on a disk. A game's budget is in its meta. */
export const DOWNLOADS = [
  // It lists each game's files.
  gzipped('autoload.js', 1250 + 45 * CATALOG.length),
  ...CATALOG.map(({ tag, budget }) => ({ name: `<${tag}>`, budget, measure: () => gameSize(tag) })),
  {
    name: '<parrot-memory> with a table',
    budget: 60_700,
    measure: () => gameSize('parrot-memory', 'parrot-memory.tables', 'memory-extras'),
  },
  gzipped('fliperama.js', 201_000),
  // Each of these two pages then fetches the game that it shows.
  gzipped('embed.html', 7500, ['embed.html', 'embed.css', 'embed.js']),
  gzipped('builder.html', 170_000, ['builder.html', 'builder/builder.css', 'builder/builder.js']),
  // All that a paste of plain text needs.
  gzipped('builder/import.js', 30_000),
  gzipped('outputs/files.js', 340_000),
  { name: 'an offline colour game', budget: 180_000, measure: () => offlineSize('color-guess') },
  zip('fliperama-builder.zip', 3_250_000),
  // The most that PHP takes as an upload, unless its host says otherwise.
  zip('fliperama-wordpress.zip', 2_000_000),
  { name: 'the unpacked npm package', budget: 10_850_000, measure: packageSize },
];
