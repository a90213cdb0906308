// From a real click to the next paint, beside the release.
import { setTimeout as sleep } from 'node:timers/promises';
import { timeToPaint, trace, withTab } from './browser-kit.js';
import { gameScript, hasGame, PRESENT, RELEASE } from './builds.js';
import { alternate, median, ms, percentile, printTable, times, verdict } from './figures.js';
import { IN_PLAY } from './markup.js';

/**
 * The builds take turns, for so many `pages` each. The player watches each click's result for
 * `watch` milliseconds. `target` is a share of the release's time.
 */
const USUAL_PLAN = { pages: 2, clicks: 12, watch: 300, target: 1 };
const PLANS = {
  'parrot-memory': { pages: 4, clicks: 12, watch: 600, target: 0.65 },
  // Each click waits for a spin.
  'fortune-slots': { pages: 2, clicks: 6, watch: 300, target: 1 },
};
/** A player's pace, in milliseconds: the first look, aiming, and holding the button down. */
const PACE = { look: 800, aim: 100, press: 80 };
const PRESSABLE =
  ':is([part~=card], [part~=ball], [part~=spin], .controls .primary):is(button):not([aria-disabled=true]):visible';

/** Uses the mouse alone, as `locator.click` runs hit tests of its own inside the click's events. */
async function clickLikeAPlayer(page, turn, watch) {
  const pressable = page.locator(PRESSABLE);
  await pressable.first().waitFor();
  const target = pressable.nth((turn * 5) % (await pressable.count()));
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await sleep(PACE.aim);
  await page.mouse.down();
  await sleep(PACE.press);
  await page.mouse.up();
  await sleep(watch);
}

/**
 * For each click, the slower of its press and its release, as Interaction to Next Paint counts.
 * A trace has Event Timing's durations as they were before being rounded to 8 ms for the page.
 */
function latenciesIn(events) {
  const latencies = new Map();
  for (const { name, args } of events) {
    const { interactionId: id, duration } = args?.data ?? {};
    if (name === 'EventTiming' && id) latencies.set(id, Math.max(latencies.get(id) ?? 0, duration));
  }
  return [...latencies.values()];
}

const measure = (tag, build, { clicks, watch }) =>
  withTab(IN_PLAY[tag], async ({ page }) => {
    await timeToPaint(page, gameScript(tag, build));
    await sleep(PACE.look);
    const events = await trace(page, ['devtools.timeline'], async () => {
      for (let turn = 0; turn < clicks; turn++) await clickLikeAPlayer(page, turn, watch);
    });
    const latencies = latenciesIn(events);
    if (latencies.length === 0) throw new Error(`The trace of ${tag} has no clicks.`);
    return latencies;
  });

export async function click(tags) {
  const rows = [];
  for (const tag of tags) {
    const { pages, target, ...plan } = PLANS[tag] ?? USUAL_PLAN;
    const builds = [PRESENT, RELEASE].filter((build) => hasGame(build, tag));
    const runs = await alternate(pages, builds, (build) => measure(tag, build, plan));
    const [now, then] = runs.map((each) => each.flat());
    const figures = { median, '90th percentile': (values) => percentile(values, 0.9) };
    for (const [name, figure] of Object.entries(figures)) {
      const ratio = then && figure(now) / figure(then);
      rows.push({
        Game: tag,
        Figure: `${name} of ${now.length}`,
        Release: then && ms(figure(then)),
        Now: ms(figure(now)),
        Ratio: then && times(ratio),
        Target: then && `${times(target)}, ${verdict(ratio <= target)}`,
      });
    }
  }
  printTable('Click to paint.', rows);
}
