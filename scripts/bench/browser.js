// Start-up, input, spin, rest and scale, in Chromium with the CPU slowed.
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../lib/catalog.js';
import {
  EMPTY_LIT,
  gameScript,
  LUCKY_CANVAS,
  serveScript,
  spent,
  timeToFill,
  timeToPaint,
  withPage,
} from './browser-kit.js';
import { medianOf, ms, percentile, printTable, times, verdict } from './figures.js';
import { spinWheelScript } from './spin-wheel.js';

const element = (tag, attributes = '', children = '') =>
  `<${tag} seed="bench" ${attributes}>${children}</${tag}>`;
const LUCKY_BODY = '<div id="machine"></div>';
const FIFTY_PAIRS = Array.from({ length: 50 }, (_, index) => `<b>word ${index}</b>`).join('');

const IN_PLAY = {
  'parrot-memory': element('parrot-memory', 'cards="14" flip-delay="0"'),
  'color-guess': element('color-guess'),
  'blackjack-table': element('blackjack-table', 'auto-deal'),
  'fortune-slots': element('fortune-slots', 'register="off" start-credits="1000"'),
  'fortune-wheel': element('fortune-wheel', 'duration="400"'),
};

export async function start() {
  const measure = (body, script) =>
    medianOf(11, () => withPage(body, (page) => timeToPaint(page, script)));
  const lit = await measure('<empty-lit></empty-lit>', EMPTY_LIT);
  const lucky = await measure(LUCKY_BODY, LUCKY_CANVAS);
  const rows = [];
  for (const tag of GAMES) {
    const time = await measure(element(tag), gameScript(tag));
    rows.push({
      Game: tag,
      Time: ms(time),
      'To Lit': times(time / lit),
      'To lucky-canvas': times(time / lucky),
      'At most 2× Lit': verdict(time <= 2 * lit),
    });
  }
  printTable(
    `Script start to first paint. An empty Lit element: ${ms(lit)}; lucky-canvas: ${ms(lucky)}.`,
    rows,
  );
}

const CLICKS = 40;
/** A player's pace, in milliseconds: aiming, holding the button down, and taking in the result. */
const PACE = { aim: 150, press: 80, watch: 300 };
const PRESSABLE =
  ':is([part~=card], [part~=ball], [part~=spin], .controls .primary):is(button):not([aria-disabled=true]):visible';

/** Uses the mouse alone, as `locator.click` runs hit tests of its own inside the click's events. */
async function clickLikeAPlayer(page, turn) {
  const pressable = page.locator(PRESSABLE);
  await pressable.first().waitFor();
  const target = pressable.nth((turn * 7) % (await pressable.count()));
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await sleep(PACE.aim);
  await page.mouse.down();
  await sleep(PACE.press);
  await page.mouse.up();
  await sleep(PACE.watch);
}

/** For each click, the slower of its press and its release, as Interaction to Next Paint counts. */
async function clickLatencies(page) {
  await page.evaluate(() => {
    window.latencies = {};
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries())
        if (id) window.latencies[id] = Math.max(window.latencies[id] ?? 0, duration);
    }).observe({ type: 'event', durationThreshold: 16 });
  });
  for (let turn = 0; turn < CLICKS; turn++) await clickLikeAPlayer(page, turn);
  const slow = await page.evaluate(() => Object.values(window.latencies));
  // The browser reports no click that is painted within 16 ms.
  return [...slow, ...Array(CLICKS - slow.length).fill(16)];
}

export async function input() {
  const cases = [
    ['An empty Lit element', EMPTY_LIT, '<empty-lit></empty-lit>'],
    ...Object.entries(IN_PLAY).map(([tag, body]) => [tag, gameScript(tag), body]),
    [
      'parrot-memory, 100 cards',
      gameScript('parrot-memory'),
      element('parrot-memory', 'cards="all" flip-delay="0"', FIFTY_PAIRS),
    ],
  ];
  const rows = [];
  for (const [name, script, body] of cases) {
    const latencies = await withPage(body, async (page) => {
      await timeToPaint(page, script);
      return clickLatencies(page);
    });
    const slowest = percentile(latencies, 0.95);
    rows.push({
      Game: name,
      Median: ms(percentile(latencies, 0.5)),
      '95th percentile': ms(slowest),
      'Under 50 ms': verdict(slowest < 50),
    });
  }
  printTable(`Click to next paint, over ${CLICKS} clicks.`, rows);
}

/** The main thread's time over five spins, each begun by the `spin` function. */
const measureSpins = (body, script, spin, argument) =>
  withPage(body, async (page, metrics) => {
    await timeToPaint(page, script);
    const once = async () => {
      const ended = page.evaluate(
        () =>
          new Promise((resolve) => addEventListener('game-end', () => resolve(), { once: true })),
      );
      await page.evaluate(spin, argument);
      await ended;
    };
    await page.evaluate(() => {
      window.longTasks = 0;
      new PerformanceObserver((list) => (window.longTasks += list.getEntries().length)).observe({
        type: 'longtask',
      });
    });
    const spins = [];
    for (let count = 0; count < 5; count++) spins.push(await spent(metrics, once));
    const median = (name) =>
      1000 *
      percentile(
        spins.map((each) => each[name]),
        0.5,
      );
    return {
      busy: median('TaskDuration'),
      length: median('Timestamp'),
      longTasks: await page.evaluate(() => window.longTasks),
    };
  });

export async function spin() {
  const ours = await measureSpins(IN_PLAY['fortune-slots'], gameScript('fortune-slots'), () =>
    document.querySelector('fortune-slots').spin(),
  );
  const theirs = await measureSpins(
    LUCKY_BODY,
    LUCKY_CANVAS,
    (length) => {
      window.machine.play();
      setTimeout(() => window.machine.stop([1, 2, 3]), length - 1000);
    },
    ours.length,
  );
  const row = (name, { busy, length, longTasks }) => ({
    Machine: name,
    Spin: ms(length),
    'Main thread': ms(busy),
    'Long tasks': longTasks,
  });
  const share = ours.busy / theirs.busy;
  printTable(
    `A spin, the median of five: ${times(share)} lucky-canvas's time. At most a quarter, with no long task: ${verdict(share <= 0.25 && !ours.longTasks)}.`,
    [row('fortune-slots', ours), row('lucky-canvas', theirs)],
  );
}

/** Both wheels are as wide, have the same labels and turn for as long, in the same run. */
export async function wheel() {
  const peer = serveScript('spin-wheel.js', spinWheelScript());
  const rows = [];
  for (const count of [8, 60]) {
    const slices = Array.from({ length: count }, (_, index) => `<b>Prize ${index}</b>`).join('');
    const ours = await measureSpins(
      element('fortune-wheel', '', slices),
      gameScript('fortune-wheel'),
      () => document.querySelector('fortune-wheel').spin(),
    );
    const theirs = await measureSpins(
      `<div id="wheel" style="width: 360px; height: 360px">${slices}</div>`,
      peer,
      (length) => window.wheel.spinToItem(3, length, false, 4),
      ours.length,
    );
    const share = ours.busy / theirs.busy;
    rows.push({
      Slices: count,
      Spin: ms(ours.length),
      'fortune-wheel': ms(ours.busy),
      'spin-wheel': ms(theirs.busy),
      Share: times(share),
      'At most a quarter': verdict(share <= 0.25),
    });
  }
  printTable('The main thread’s time for a spin of a wheel, the median of five.', rows);
}

export async function rest() {
  const rows = [];
  for (const tag of GAMES) {
    const cases = {
      'first screen': element(tag),
      'in play': IN_PLAY[tag],
      'in play, off screen': `<div style="height: 300vh"></div>${IN_PLAY[tag]}`,
    };
    for (const [name, body] of Object.entries(cases)) {
      const work = await withPage(body, async (page, metrics) => {
        await timeToPaint(page, gameScript(tag));
        await sleep(5500);
        return spent(metrics, () => sleep(3000));
      });
      rows.push({
        Game: `${tag}, ${name}`,
        Script: ms(1000 * work.ScriptDuration),
        Styles: work.RecalcStyleCount,
        Layouts: work.LayoutCount,
      });
    }
  }
  printTable('Work during three seconds at rest.', rows);
}

export async function scale() {
  const measure = (tag, count) =>
    withPage('', async (page, metrics) => {
      await timeToPaint(page, gameScript(tag));
      await page.requestGC();
      let time;
      const { JSHeapUsedSize: heap } = await spent(metrics, async () => {
        time = await timeToFill(page, IN_PLAY[tag].repeat(count));
        await page.requestGC();
      });
      return { time, heap };
    });
  const rows = [];
  for (const tag of GAMES) {
    const [ten, hundred] = [await measure(tag, 10), await measure(tag, 100)];
    const [time, heap] = [hundred.time / ten.time, hundred.heap / ten.heap];
    rows.push({
      Game: tag,
      '10 games': ms(ten.time),
      '100 games': ms(hundred.time),
      Time: times(time),
      Heap: times(heap),
      'At most 11×': verdict(Math.max(time, heap) <= 11),
    });
  }
  printTable('100 games on a page against 10.', rows);
}
