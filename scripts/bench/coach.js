// The blackjack coach's longest task in a page, under a strict policy and at the machine's own speed.
import { blackjackRules } from '../../dist/rules.js';
import { browser, origin, trace } from './browser-kit.js';
import { medianOf, ms, printTable, verdict } from './figures.js';
import { blackjackMove, recordOf } from './long-records.js';

const LONG_TASK_MS = 50;
const POLICY = "default-src 'self'; require-trusted-types-for 'script'";
const MOVES = 2000;

/** The player stands on everything, which leaves the coach many mistakes to weigh. */
const longRecord = (options) =>
  JSON.stringify(
    recordOf(MOVES, [
      blackjackRules,
      { rules: 'casino', ...options },
      ({ state }) => [blackjackMove(state)],
    ]),
  );

const press = (name) => (page) => page.getByRole('button', { name, exact: true }).click();
const sight = (part) => (page) => page.locator(`[part~="${part}"]`).first().waitFor();
const accuracyShown = (page) => page.locator('[part="accuracy"]', { hasText: '%' }).waitFor();

/** Each begins on a page whose table has worked nothing out yet. */
const TRIALS = {
  'A hint on 2 2 against 2': {
    attributes: { coach: '', 'auto-deal': '', stack: '2S 2H 2D 2C', 'soft-17': 'hit' },
    steps: [press('Hint'), sight('advised')],
  },
  'The chart': { attributes: { coach: '' }, steps: [press('Chart'), sight('chart')] },
  [`Resuming a coached game of ${MOVES} moves`]: {
    attributes: { coach: '', 'start-chips': '1000000' },
    saved: { startChips: 1e6 },
    steps: [accuracyShown],
  },
  [`Resuming a drill of ${MOVES} moves, and its review`]: {
    attributes: { drill: 'all' },
    saved: { drill: 'all' },
    steps: [press('Review'), sight('mistake')],
  },
};

/** The most processor time that one of the page's tasks took, which a busy machine doesn't stretch. */
async function longestTask(page, act) {
  const traceEvents = await trace(page, ['toplevel', '__metadata'], async () => {
    await act();
    await page.evaluate(
      () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))),
    );
  });
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const main = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = traceEvents.filter((event) => event.tdur && main.includes(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace has no tasks.');
  return tasks.reduce((longest, { tdur }) => Math.max(longest, tdur), 0) / 1000;
}

async function run({ attributes, saved, steps }) {
  const page = await browser.newPage({ viewport: { width: 400, height: 800 } });
  await page.route('**/strict.html', (route) =>
    route.fulfill({
      headers: { 'content-type': 'text/html', 'content-security-policy': POLICY },
      body: `<!doctype html><html lang="en"><script src="/cdn/fliperama.js"></script>
        <blackjack-table rules="casino"></blackjack-table>`,
    }),
  );
  try {
    await page.goto(`${origin}/strict.html`);
    // The script's own start is measured elsewhere.
    await sight('chips')(page);
    if (saved) {
      const record = longRecord(saved);
      await page.evaluate(
        (text) => localStorage.setItem('fliperama:blackjack-table:long', text),
        record,
      );
    }
    return await longestTask(page, async () => {
      await page
        .locator('blackjack-table')
        .evaluate(
          (game, all) => Object.entries(all).forEach((each) => game.setAttribute(...each)),
          { ...attributes, persist: 'long' },
        );
      for (const step of steps) await step(page);
    });
  } finally {
    await page.context().close();
  }
}

export async function coach() {
  const rows = [];
  for (const [name, trial] of Object.entries(TRIALS)) {
    const time = await medianOf(3, () => run(trial));
    rows.push({
      Work: name,
      'Longest task': ms(time),
      'Under 50 ms': verdict(time < LONG_TASK_MS),
    });
  }
  printTable('The blackjack coach in a page, with six decks.', rows);
}
