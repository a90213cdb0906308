// The main thread's time during a spin, beside libraries that draw on a canvas.
import { setTimeout as sleep } from 'node:timers/promises';
import { gameScript, publishPeer, spent, timeToPaint, withTab } from './browser-kit.js';
import { alternate, median, ms, printTable, times, verdict } from './figures.js';
import { element, IN_PLAY } from './markup.js';
import { luckyCanvasScript, spinWheelScript } from './peers.js';

const SETTLING_MS = 500;
const SLOTS_SPIN_MS = 2100;
const WHEEL_SPIN_MS = 5000;

/** Runs in the page: one spin, from its start to its `game-end`. */
const spinOnce = (start) =>
  `new Promise((ended) => { addEventListener('game-end', () => ended(), { once: true }); ${start} })`;

/** Spins so many times on one page. `start` is the script that begins a spin. */
const measureSpins = ({ body, script, start }, count) =>
  withTab(body, async (tab) => {
    const { page } = tab;
    await timeToPaint(page, script);
    await sleep(SETTLING_MS);
    await page.evaluate(() => {
      window.longTasks = [];
      new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
        type: 'longtask',
      });
    });
    const spins = [];
    while (spins.length < count) {
      const work = await spent(tab, () => page.evaluate(spinOnce(start)));
      spins.push({
        busy: 1000 * work.TaskDuration,
        length: 1000 * work.Timestamp,
        longTasks: await page.evaluate(() => window.longTasks.splice(0).length),
      });
    }
    return spins;
  });

/** For each machine, the medians of its spins on all its pages. */
async function compare(machines, { pages, spins }) {
  const runs = await alternate(pages, machines, (machine) => measureSpins(machine, spins));
  return runs.map((run) => {
    const of = (name) => median(run.flat().map((each) => each[name]));
    return { busy: of('busy'), length: of('length'), longTasks: of('longTasks') };
  });
}

const ourGame = (tag, body) => ({
  body,
  script: gameScript(tag),
  start: `document.querySelector('${tag}').spin()`,
});

export async function spin() {
  const slots = ourGame('fortune-slots', IN_PLAY['fortune-slots']);
  const luckyCanvas = {
    body: '<div id="machine"></div>',
    script: publishPeer('lucky-canvas.js', luckyCanvasScript()),
    // It takes a second to stop.
    start: `machine.play(); setTimeout(() => machine.stop([1, 2, 3]), ${SLOTS_SPIN_MS - 1000})`,
  };
  const [now, peer] = await compare([slots, luckyCanvas], { pages: 2, spins: 3 });
  const row = (name, { busy, length, longTasks }, target) => ({
    Machine: name,
    Spin: ms(length),
    'Main thread': ms(busy),
    'Long tasks': longTasks,
    'Our share': target && times(now.busy / busy),
    Target: target && `${times(target)}, ${verdict(now.busy <= target * busy)}`,
  });
  printTable('A spin of the reels, the median of 6.', [
    row('fortune-slots', now),
    row('lucky-canvas', peer, 0.25),
  ]);
}

/** Both wheels are as wide, have the same labels and turn for as long. */
export async function wheel() {
  const script = publishPeer('spin-wheel.js', spinWheelScript());
  const rows = [];
  for (const count of [8, 60]) {
    const slices = Array.from({ length: count }, (_, index) => `<b>Prize ${index}</b>`).join('');
    const machines = [
      ourGame('fortune-wheel', element('fortune-wheel', `duration="${WHEEL_SPIN_MS}"`, slices)),
      {
        body: `<div id="wheel" style="width: 360px; height: 360px">${slices}</div>`,
        script,
        start: `wheel.spinToItem(3, ${WHEEL_SPIN_MS}, false, 4)`,
      },
    ];
    const [ours, theirs] = await compare(machines, { pages: 1, spins: 3 });
    const share = ours.busy / theirs.busy;
    rows.push({
      Slices: count,
      'fortune-wheel': ms(ours.busy),
      'spin-wheel': ms(theirs.busy),
      Share: times(share),
      'At most a quarter': verdict(share <= 0.25),
    });
  }
  printTable('The main thread’s time for a five-second spin of a wheel, the median of 3.', rows);
}
