// What the browser benchmarks share: the server, slowed pages, and the main thread's books.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../lib/chromium.js';
import { COMPILE_HINT } from '../lib/rollup-plugins.js';
import { contentType, serve } from '../lib/static-server.js';
import { BUILDS, PRESENT } from './builds.js';

const SLOWDOWN = 4;
const PHONE = { width: 400, height: 800 };

export const htmlPage = (body) =>
  `<!doctype html><html lang="en"><body style="font-family: sans-serif">${body}`;

/** The gzipped body of each address, kept so that compressing takes no part in a timing. */
const bodies = new Map();

/** Serves a text, and gives its address. */
export function publish(name, text) {
  bodies.set(`/${name}`, gzipSync(text));
  return `/${name}`;
}

/** A peer gets the compile hint that the games' files have. */
export const publishPeer = (name, script) => publish(name, `${COMPILE_HINT}\n${script}`);

/** The built file that the autoloader fetches for a page with this game alone. */
export const gameScript = (tag, build = PRESENT) => `${build.path}${tag}.js`;

const EMPTY_PAGE = publish('empty.html', htmlPage(''));
const MARK_SCRIPT = publish('mark.js', 'window.scriptStart = performance.now();');

function answer({ url }, response) {
  const build = BUILDS.find(({ path }) => url.startsWith(path));
  if (build && !bodies.has(url)) {
    const file = join(build.folder, url.slice(build.path.length));
    bodies.set(url, gzipSync(readFileSync(file), { level: 9 }));
  }
  const headers = { 'content-type': contentType(url), 'content-encoding': 'gzip' };
  return bodies.has(url) && response.writeHead(200, headers).end(bodies.get(url));
}

const server = await serve({ folders: {}, handle: answer });
export const { origin } = server;
export const browser = await launchChromium();
export const close = () => Promise.all([browser.close(), server.close()]);

/** Opens a page with this body. Its `slowDown` slows the CPU, and its `metrics` reads the counters. */
export async function openTab(context, body) {
  const page = await context.newPage();
  await page.goto(origin + EMPTY_PAGE);
  await page.evaluate((html) => (document.body.innerHTML = html), body);
  const session = await context.newCDPSession(page);
  // The thread's own clock stands still while another process has the processor.
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return {
    page,
    session,
    slowDown: (rate = SLOWDOWN) => session.send('Emulation.setCPUThrottlingRate', { rate }),
    async metrics() {
      const { metrics } = await session.send('Performance.getMetrics');
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    },
  };
}

/** Runs `use(context)` for a new visitor, with empty storage and an empty cache. */
export async function withVisitor(use, viewport = PHONE) {
  const context = await browser.newContext({ viewport });
  try {
    return await use(context);
  } finally {
    await context.close();
  }
}

/** Runs `use(tab)` on a fresh, slowed page. */
export const withTab = (body, use, viewport) =>
  withVisitor(async (context) => {
    const tab = await openTab(context, body);
    await tab.slowDown();
    return use(tab);
  }, viewport);

/**
 * Loads scripts, and gives the milliseconds from their first statement to the paint that follows
 * the definition of the page's game, and its `whenReady()` if it has one.
 */
export const timeToPaint = (page, ...scripts) =>
  page.evaluate(
    (imports) =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - window.scriptStart);
        window.awaitPaint = async () => {
          const tag = document.querySelector(':not(:defined)')?.localName;
          if (tag) await customElements.whenDefined(tag);
          await window.whenReady?.();
          requestAnimationFrame(() => port2.postMessage(0));
        };
        addEventListener('error', ({ message }) => reject(message ?? 'A script is missing.'), true);
        const script = { type: 'module', textContent: `${imports} awaitPaint();` };
        document.head.append(Object.assign(document.createElement('script'), script));
      }),
    [MARK_SCRIPT, ...scripts].map((script) => `import '${script}';`).join(''),
  );

/** How much each of the main thread's counters grew during `task`. */
export async function spent({ metrics }, task) {
  const before = await metrics();
  await task();
  const after = await metrics();
  return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
}

/** The events of these categories that the browser traces during `task`. */
export async function trace(page, categories, task) {
  await browser.startTracing(page, { categories });
  await task();
  return JSON.parse(await browser.stopTracing()).traceEvents;
}
