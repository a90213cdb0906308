// Records what a release does, as the fixtures that `test/compatibility` holds later versions to:
//
//   git worktree add ../release <commit> && (cd ../release && npm ci)
//   node --import tsx scripts/record-release.js ../release
//
// Run it after adding a trace. Never point it at work in progress: the tests would then agree with
// whatever that does.
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { typeErrors } from '../test/compatibility/lib/declarations.js';
import { FIXTURES } from '../test/compatibility/lib/fixtures.js';
import { publicNames } from '../test/compatibility/lib/public-names.js';
import {
  runTrace,
  TRACE_FOLDERS,
  TRACE_GROUPS,
  traceNames,
} from '../test/compatibility/lib/run-trace.js';
import { SAVED_GAMES, storageOf, visit } from '../test/compatibility/lib/saved-games.js';
import { toLines } from '../test/compatibility/lib/trace-format.js';
import { htmlPage } from '../test/support/page.js';
import { launchChromium } from './lib/chromium.js';
import { serve } from './lib/static-server.js';

const [release] = process.argv.slice(2);
if (!release || !existsSync(join(release, 'dist/cdn/fliperama.js'))) {
  console.error('Give the folder of a built release: the one that holds its dist/.');
  process.exit(1);
}

const browser = await launchChromium();
const server = await serve({
  folders: { ...TRACE_FOLDERS, '/dist/': join(release, 'dist') },
  handle({ url }, response) {
    const body = Object.values(SAVED_GAMES).find(({ path }) => path === url)?.body ?? '';
    if (/^\/(dist|compatibility)\//.test(url)) return false;
    return response.writeHead(200, { 'content-type': 'text/html' }).end(htmlPage(body));
  },
});

/** Runs a task in a new visitor's blank page, which has the release's classic script. */
async function inNewPage(task) {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/page.html`);
  const result = await task(page);
  await page.close();
  return result;
}

function write(name, value, depth) {
  const file = join(FIXTURES, `${name}.json`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${print(value, depth)}\n`);
  console.log(file);
}

/** Plays, leaves and comes back. */
async function saveAndResume(page, { path, play }) {
  const game = await visit(page, server.origin + path);
  await game.evaluate(play);
  await page.reload();
  return { storage: await storageOf(page), state: await game.evaluate(({ state }) => state) };
}

/** JSON with a line for each value at the given depth. */
function print(value, depth, indent = '\n') {
  if (depth === 0) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(
    ([key, item]) =>
      (isList ? '' : `${JSON.stringify(key)}: `) + print(item, depth - 1, `${indent}  `),
  );
  const [open, close] = isList ? '[]' : '{}';
  return `${open}${indent}  ${lines.join(`,${indent}  `)}${indent}${close}`;
}

assert.deepEqual(typeErrors(release, join(FIXTURES, 'consumer.ts')), []);
copyFileSync(
  join(release, 'examples/higher-lower/higher-lower.js'),
  join(FIXTURES, 'higher-lower.js'),
);
write('names', await inNewPage((page) => publicNames(release, page)), 1);

const saved = {};
for (const [name, game] of Object.entries(SAVED_GAMES)) {
  saved[name] = await inNewPage((page) => saveAndResume(page, game));
}
write('storage', saved, 2);

for (const group of TRACE_GROUPS) {
  const traces = {};
  for (const name of await traceNames(group)) {
    traces[name] = toLines(await inNewPage((page) => runTrace(page, group, name)));
  }
  write(`traces/${group}`, traces, 2);
}

await browser.close();
await server.close();
