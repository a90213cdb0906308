// Records what a release does, as the fixtures that `test/compatibility` holds later versions to:
//
//   git worktree add ../release <commit> && (cd ../release && npm ci)
//   node --import tsx scripts/record-release.js ../release
//
// Run it after adding a trace. Never point it at work in progress: the tests would then agree with
// whatever that does.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FIXTURES } from '../test/compatibility/lib/fixtures.js';
import {
  runTrace,
  TRACE_FOLDERS,
  TRACE_GROUPS,
  traceNames,
} from '../test/compatibility/lib/run-trace.js';
import { printLists, toLines } from '../test/compatibility/lib/trace-format.js';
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
  handle: (request, response) =>
    request.url.startsWith('/page') &&
    response.writeHead(200, { 'content-type': 'text/html' }).end(htmlPage('')),
});

/** Runs a task in a new visitor's blank page, which has the release's classic script. */
async function inNewPage(task) {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/page.html`);
  const result = await task(page);
  await page.close();
  return result;
}

function write(name, text) {
  const file = join(FIXTURES, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  console.log(file);
}

for (const group of TRACE_GROUPS) {
  const traces = {};
  for (const name of await traceNames(group)) {
    traces[name] = toLines(await inNewPage((page) => runTrace(page, group, name)));
  }
  write(`traces/${group}.json`, printLists(traces));
}

await browser.close();
await server.close();
