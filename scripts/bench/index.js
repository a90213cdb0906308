// `npm run bench`, or some of it by name: `npm run bench -- start spin`.
import { cpus } from 'node:os';
import { GAMES } from '../lib/catalog.js';
import { gameSize, gzipped } from '../lib/sizes.js';
import { browser, LUCKY_CANVAS_FILE } from './browser-kit.js';
import * as inBrowser from './browser.js';
import { printTable, times } from './figures.js';
import * as inNode from './rules.js';

function bytes() {
  const lucky = gzipped(LUCKY_CANVAS_FILE);
  const rows = GAMES.map((tag) => ({
    Game: tag,
    Bytes: gameSize(tag),
    'To lucky-canvas': times(gameSize(tag) / lucky),
  }));
  printTable(`Gzipped bytes. lucky-canvas's own bundle, with its three games: ${lucky}.`, rows);
}

const BENCHMARKS = { bytes, ...inNode, ...inBrowser };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`,
);
try {
  for (const name of names) {
    if (!(name in BENCHMARKS))
      throw new Error(
        `There is no benchmark "${name}". Use ${Object.keys(BENCHMARKS).join(', ')}.`,
      );
    await BENCHMARKS[name]();
  }
} finally {
  await browser.close();
}
