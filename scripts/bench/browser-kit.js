// What the browser benchmarks share: slowed pages, the scripts to compare, and the main thread's books.
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { launchChromium } from '../lib/chromium.js';

const SLOWDOWN = 4;

const bundle = (contents) =>
  buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, minify: true, write: false })
    .outputFiles[0].text;

/** The autoloader's files for one game as a single script, to keep the network out of the figures. */
export const gameScript = (tag) => bundle(`import './dist/cdn/${tag}.js'`);

export const EMPTY_LIT = bundle(`import { html, LitElement } from 'lit';
  customElements.define('empty-lit', class extends LitElement {
    clicks = 0;
    render() { return html\`<button part="ball" @click=\${() => this.requestUpdate()}>\${this.clicks++}</button>\`; }
  });`);

export const LUCKY_CANVAS_FILE = 'node_modules/lucky-canvas/dist/index.umd.js';

/** lucky-canvas's slot machine, as `window.machine`, with our symbols and about our reels' size. */
export const LUCKY_CANVAS = `${readFileSync(LUCKY_CANVAS_FILE, 'utf8')}
  window.machine = new LuckyCanvas.SlotMachine('#machine', {
    width: 330, height: 330, slots: [{}, {}, {}],
    blocks: [{ padding: '8px', background: '#123' }],
    prizes: [...'🍒🍋🔔⭐🍉🍇💎🍀🎰🍓🥝🍍'].map((text) => ({ fonts: [{ text, top: '20%', fontSize: '56px' }] })),
    defaultStyle: { background: '#fff' },
    defaultConfig: { rowSpacing: 4, colSpacing: 4, accelerationTime: 500, decelerationTime: 1000 },
    end: () => dispatchEvent(new Event('game-end')),
  });`;

export const browser = await launchChromium();

/** Runs `use(page, metrics)` on a fresh, slowed page. */
export async function withPage(body, use) {
  const page = await browser.newPage({ viewport: { width: 400, height: 800 } });
  await page.setContent(
    `<!doctype html><html lang="en"><body style="font-family: sans-serif">${body}`,
  );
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

/** Runs a script at the start of a frame, and gives the milliseconds until that frame is painted. */
export const timeToPaint = (page, script) =>
  page.evaluate(
    (textContent) =>
      new Promise((resolve) => {
        requestAnimationFrame(() => {
          const start = performance.now();
          document.head.append(Object.assign(document.createElement('script'), { textContent }));
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - start);
          port2.postMessage(0);
        });
      }),
    script,
  );

/** How much each of the main thread's counters grew during `task`. */
export async function spent(metrics, task) {
  const before = await metrics();
  await task();
  const after = await metrics();
  return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
}
