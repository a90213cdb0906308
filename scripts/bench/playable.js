// From the request for a page to its game's first painted control, on a slow network.
import { gameScript, htmlPage, origin, publish, withTab } from './browser-kit.js';
import { buildsWith } from './builds.js';
import { alternate, beside, median, printTable } from './figures.js';
import { element } from './markup.js';

const RUNS = 5;
const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** Runs in the page. Gives the time at which a frame with one of the game's buttons is on screen. */
async function whenPlayable(tag) {
  const firstPaint = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      const [entry] = list.getEntriesByName('first-contentful-paint');
      if (entry) resolve(entry.startTime);
    }).observe({ type: 'paint' });
  });
  await customElements.whenDefined(tag);
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(tag).shadowRoot?.querySelector('button'));
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  // The main thread has now finished that frame. The browser's own entry counts the drawing too.
  return Math.max(performance.now(), await firstPaint);
}

const measure = (tag, script) =>
  withTab('', async ({ page, session }) => {
    const body = `<script>window.playable = (${whenPlayable})('${tag}')</script>
      <script type="module" src="${script}"></script>${element(tag)}`;
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', NETWORK);
    await page.goto(origin + publish('playable.html', htmlPage(body)));
    return page.evaluate(() => window.playable);
  });

export async function playable(tags) {
  const rows = [];
  for (const tag of tags) {
    const timeWith = async (name) => {
      const scripts = buildsWith(tag).map((build) => gameScript(name, build));
      const runs = await alternate(RUNS, scripts, (script) => measure(tag, script));
      return beside(runs.map(median));
    };
    rows.push({ Game: tag, Autoloaded: await timeWith('autoload'), Linked: await timeWith(tag) });
  }
  printTable(`Request to playable at 1.6 Mbit/s and 150 ms, the median of ${RUNS}.`, rows);
}
