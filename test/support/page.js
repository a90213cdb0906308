// What the whole-page tests share. They drive the built files in Chromium.
import { after, afterEach, before } from 'node:test';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { contentType, serve } from '../../scripts/lib/static-server.js';
import { GAME_EVENTS } from './game-events.js';

export const SCRIPT = '<script src="/dist/cdn/fliperama.js"></script>';

/** The files that a game asks for once its first screen is painted. */
export const LATE = /(guards|ending|splash|scenery|parrots|coupons|deck|courts)\.js/;

export const htmlPage = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title>
  <meta name="viewport" content="width=device-width"><link rel="icon" href="/icon.svg">${head}</head>
  <body>${body}</body></html>`;

/**
 * Gives a test file a browser and a loopback server. An uncaught error on any page fails its test.
 * `handle` is that of `serve`.
 */
export function useSite({ folders, handle, flags, launch = launchChromium } = {}) {
  const published = new Map([['/icon.svg', { body: '<svg xmlns="http://www.w3.org/2000/svg"/>' }]]);
  const contexts = [];
  const errors = [];
  let server;

  const site = {
    /** Serves some text at a path, and gives its address. */
    publish(path, body, headers) {
      published.set(path, { body, headers });
      return site.origin + path;
    },

    /** A new visitor's first tab. `page.events()` gives the game events since the last load. */
    async newPage({ outlivesTest, ...options } = {}) {
      const context = await site.browser.newContext({
        viewport: { width: 800, height: 800 },
        ...options,
      });
      if (!outlivesTest) contexts.push(context);
      context.setDefaultTimeout(30_000);
      await context.addInitScript(logGameEvents, GAME_EVENTS);
      context.on('page', (page) => {
        page.on('pageerror', (error) => errors.push(error));
        page.events = (type) =>
          page.evaluate(
            (only) => window.gameEvents.filter((each) => !only || each.type === only),
            type,
          );
      });
      const page = await context.newPage();
      if (context.newCDPSession) await paintLittle(page);
      return page;
    },

    /** Opens a page with this body and the classic script, as a new visitor. */
    async open(body, { head, headers, ...options } = {}) {
      const page = await site.newPage(options);
      await page.goto(site.publish(`/page-${published.size}.html`, htmlPage(body, head), headers));
      return page;
    },
  };

  before(async () => {
    site.browser = await launch(flags);
    server = await serve({
      folders: { ...folders, '/dist/': 'dist', '/examples/': 'examples' },
      handle(request, response) {
        const path = new URL(request.url, site.origin).pathname;
        const file = path.endsWith('.ts') ? { body: compile(`.${path}`) } : published.get(path);
        if (!file) return handle?.(request, response);
        response
          .writeHead(200, {
            'content-type': contentType(path.replace(/\.ts$/, '.js')),
            ...file.headers,
          })
          .end(file.body);
        return true;
      },
    });
    site.origin = server.origin;
  });

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });

  after(async () => {
    await site.browser.close();
    await server.close();
  });

  return site;
}

/**
 * Has Chromium draw only a corner of a page, which saves a third of a test's time where there is no
 * graphics card. The page keeps its size and its frames, and a screenshot still shows it all.
 */
export async function paintLittle(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setVisibleSize', { width: 8, height: 8 });
}

export const stateOf = (page, selector) => page.locator(selector).evaluate((game) => game.state);

/** Lets a page import a TypeScript file that has no imports of its own, such as the scenes. */
const compile = (file) => transformSync(readFileSync(file, 'utf8'), { loader: 'ts' }).code;

function logGameEvents(types) {
  window.gameEvents = [];
  for (const type of types) {
    addEventListener(type, ({ detail }) => window.gameEvents.push({ type, ...detail }));
  }
}
