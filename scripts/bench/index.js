// `npm run bench`, or some of it by name: `npm run bench -- start spin`.
import { cpus } from 'node:os';
import { DOWNLOADS } from '../lib/budgets.js';
import { GAMES } from '../lib/catalog.js';
import { gzipped, sharedSize, totalSize } from '../lib/sizes.js';
import { browser, close, LUCKY_CANVAS_FILE } from './browser-kit.js';
import * as inBrowser from './browser.js';
import { coach } from './coach.js';
import { decks } from './decks.js';
import { printTable, verdict } from './figures.js';
import * as inNode from './rules.js';

function bytes() {
  const rows = DOWNLOADS.map(({ name, budget, measure }) => {
    const size = measure();
    return {
      Download: `\`${name}\``,
      Bytes: size,
      Budget: budget,
      'Within it': verdict(size <= budget),
    };
  });
  const extras = totalSize(['blackjack-extras.js']);
  printTable(
    `Gzipped bytes. Casino rules and the coach add ${extras}. All the games through the autoloader are ${sharedSize(GAMES)}. lucky-canvas is ${gzipped(LUCKY_CANVAS_FILE)}.`,
    rows,
  );
}

const BENCHMARKS = { bytes, ...inNode, ...inBrowser, coach, decks };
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
  await close();
}
