// `npm run bench`, or some of it by name, perhaps for some games: `npm run bench -- click color-guess`.
// With `--beside DIR`, `click` and `playable` take turns with the build of another checkout.
import { cpus } from 'node:os';
import { DOWNLOADS } from '../lib/budgets.js';
import { GAMES } from '../lib/catalog.js';
import { gzipped, sharedSize, totalSize } from '../lib/sizes.js';
import { browser, close } from './browser-kit.js';
import { words } from './builds.js';
import { click } from './click.js';
import { coach } from './coach.js';
import { decks } from './decks.js';
import { printTable, verdict } from './figures.js';
import { lists } from './lists.js';
import { library } from './library.js';
import { many } from './many.js';
import { LUCKY_CANVAS_FILE } from './peers.js';
import { playable } from './playable.js';
import { puzzles } from './puzzles.js';
import { rest } from './rest.js';
import { results } from './results.js';
import { odds, records } from './rules.js';
import { saving } from './saving.js';
import { spin, wheel } from './spins.js';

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
    `Bytes, gzipped for what a page fetches. Casino rules and the coach add ${extras}. All the games through the autoloader are ${sharedSize(GAMES)}. lucky-canvas is ${gzipped(LUCKY_CANVAS_FILE)}.`,
    rows,
  );
}

const BENCHMARKS = {
  bytes,
  playable,
  click,
  many,
  saving,
  rest,
  spin,
  wheel,
  decks,
  lists,
  library,
  records,
  results,
  odds,
  coach,
  puzzles,
};
const orAll = (chosen, all) => (chosen.length ? chosen : all);
const tags = orAll(
  words.filter((word) => GAMES.includes(word)),
  GAMES,
);
const names = orAll(
  words.filter((word) => !GAMES.includes(word)),
  Object.keys(BENCHMARKS),
);

console.log(
  `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`,
);
try {
  const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
  if (unknown) {
    throw new Error(
      `There is no benchmark "${unknown}". Use ${Object.keys(BENCHMARKS).join(', ')}.`,
    );
  }
  for (const name of names) {
    const start = performance.now();
    await BENCHMARKS[name](tags);
    console.log(`\n(${name} took ${Math.round((performance.now() - start) / 1000)} s)`);
  }
} finally {
  await close();
}
