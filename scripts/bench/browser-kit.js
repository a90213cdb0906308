// What the browser benchmarks share: slowed pages, the scripts to compare, and the main thread's books.
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { launchChromium } from '../lib/chromium.js';
import { COMPILE_HINT } from '../lib/rollup-plugins.js';
import { contentType, serve } from '../lib/static-server.js';

const SLOWDOWN = 4;

export const LUCKY_CANVAS_FILE = 'node_modules/lucky-canvas/dist/index.umd.js';

/** The built file that the autoloader fetches for a page with this game alone. */
export const gameScript = (tag) => `/cdn/${tag}.js`;
export const EMPTY_LIT = '/empty-lit.js';
export const LUCKY_CANVAS = '/lucky-canvas.js';

const emptyLit = `import { html, LitElement } from 'lit';
  customElements.define('empty-lit', class extends LitElement {
    clicks = 0;
    render() { return html\`<button part="ball" @click=\${() => this.requestUpdate()}>\${this.clicks++}</button>\`; }
  });`;

/** lucky-canvas's slot machine, as `window.machine`, with our symbols and about our reels' size. */
const luckyCanvas = `${readFileSync(LUCKY_CANVAS_FILE, 'utf8')}
  window.machine = new LuckyCanvas.SlotMachine('#machine', {
    width: 330, height: 330, slots: [{}, {}, {}],
    blocks: [{ padding: '8px', background: '#123' }],
    prizes: [...'🍒🍋🔔⭐🍉🍇💎🍀🎰🍓🥝🍍'].map((text) => ({ fonts: [{ text, top: '20%', fontSize: '56px' }] })),
    defaultStyle: { background: '#fff' },
    defaultConfig: { rowSpacing: 4, colSpacing: 4, accelerationTime: 500, decelerationTime: 1000 },
    end: () => dispatchEvent(new Event('game-end')),
  });`;

const bundle = (contents) =>
  buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, minify: true, write: false })
    .outputFiles[0].text;

// The peers get the compile hint that the games' files have.
const FILES = {
  [EMPTY_LIT]: `${COMPILE_HINT}\n${bundle(emptyLit)}`,
  [LUCKY_CANVAS]: `${COMPILE_HINT}\n${luckyCanvas}`,
  '/mark.js': 'window.scriptStart = performance.now();',
  '/page.html': '<!doctype html><html lang="en"><body style="font-family: sans-serif">',
};

/** Serves a further script, and gives its address. */
export function serveScript(name, text) {
  FILES[`/${name}`] = `${COMPILE_HINT}\n${text}`;
  return `/${name}`;
}

const server = await serve({
  folders: { '/cdn/': 'dist/cdn' },
  handle: ({ url }, response) =>
    url in FILES && response.writeHead(200, { 'content-type': contentType(url) }).end(FILES[url]),
});
export const { origin } = server;
export const browser = await launchChromium();
export const close = () => Promise.all([browser.close(), server.close()]);

/** Runs `use(page, metrics)` on a fresh, slowed page. */
export async function withPage(body, use) {
  const page = await browser.newPage({ viewport: { width: 400, height: 800 } });
  await page.goto(`${server.origin}/page.html`);
  await page.evaluate((html) => (document.body.innerHTML = html), body);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const metrics = async () => {
    const { metrics: list } = await session.send('Performance.getMetrics');
    return Object.fromEntries(list.map(({ name, value }) => [name, value]));
  };
  try {
    return await use(page, metrics);
  } finally {
    await page.context().close();
  }
}

/** Runs a module's text, which sets `scriptStart`, and gives the time from then to the next paint. */
const timeModule = (page, code) =>
  page.evaluate(
    (code) =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - window.scriptStart);
        window.awaitPaint = () => requestAnimationFrame(() => port2.postMessage(0));
        addEventListener('error', ({ message }) => reject(message ?? 'A script is missing.'), true);
        const script = { type: 'module', textContent: `${code}; awaitPaint();` };
        document.head.append(Object.assign(document.createElement('script'), script));
      }),
    code,
  );

/** Loads a script, and gives the milliseconds from its first statement to the next paint. */
export const timeToPaint = (page, script) =>
  timeModule(page, `import '/mark.js'; import '${script}'`);

/** Gives the milliseconds from filling the page with some HTML to the next paint. */
export const timeToFill = (page, html) =>
  timeModule(page, `${FILES['/mark.js']} document.body.innerHTML = ${JSON.stringify(html)}`);

/** How much each of the main thread's counters grew during `task`. */
export async function spent(metrics, task) {
  const before = await metrics();
  await task();
  const after = await metrics();
  return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
}
