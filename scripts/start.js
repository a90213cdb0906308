// Serves the site from the project's own folders, with the servers of the examples.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPopUp } from '../examples/pop-up/server.js';
import { createPromotion } from '../examples/shop/server.js';
import { FOLDERS, sitePages } from './lib/site.js';
import { contentType, serve } from './lib/static-server.js';
import { writeBuilderZip, writeWordPressZip } from './lib/zips.js';

const DEFAULT_PORT = 8000;
const STORYBOOK = 'site/storybook';

/** A zip is packed when it is asked for, so that it is up to date and the start doesn't wait. */
function packed(write) {
  const folder = mkdtempSync(join(tmpdir(), 'fliperama-zip-'));
  try {
    write(join(folder, 'packed.zip'));
    return readFileSync(join(folder, 'packed.zip'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const files = new Map([
  ...sitePages({ hasStorybook: existsSync(STORYBOOK) }),
  ['dist/fliperama-builder.zip', () => packed(writeBuilderZip)],
  ['dist/fliperama-wordpress.zip', () => packed(writeWordPressZip)],
]);
const folders = {
  ...Object.fromEntries(FOLDERS.map((folder) => [`/${folder}/`, folder])),
  '/dist/': 'dist',
  '/storybook/': STORYBOOK,
};
const promotion = createPromotion();
const popUp = createPopUp();
const port = Number(process.env.PORT ?? DEFAULT_PORT);

async function handle(request, response) {
  const path = request.url.split('?')[0].replace(/\/$/, '/index.html').slice(1);
  if (!files.has(path)) return (await promotion(request, response)) || popUp(request, response);
  const body = files.get(path)();
  response.writeHead(200, { 'content-type': contentType(path) }).end(body);
  return true;
}

const { origin } = await serve({ folders, handle, port }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  return serve({ folders, handle });
});
console.log(`Fliperama is at ${origin}/`);
