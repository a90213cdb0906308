// From a real click to the next paint.
import { setTimeout as sleep } from 'node:timers/promises';
import { gameScript, timeToPaint, trace, withTab } from './browser-kit.js';
import { buildsWith } from './builds.js';
import { alternate, beside, median, percentile, printTable } from './figures.js';
import { IN_PLAY } from './markup.js';

const PAGES = 4;
/** The player watches each click's result for `watch` milliseconds. */
const USUAL_PLAN = { clicks: 12, watch: 300 };
const PLANS = {
  'parrot-memory': { clicks: 12, watch: 600 },
  // Each click waits for a spin.
  'fortune-slots': { clicks: 6, watch: 300 },
};
/** A player's pace, in milliseconds: the first look, aiming, and holding the button down. */
const PACE = { look: 800, aim: 100, press: 80 };
const PRESSABLE =
  ':is(.stage :is(button, [part~=cell]), [part~=spin], .controls .primary):not(:disabled, [aria-disabled=true]):visible';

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

const measure = ({ tag, build }) =>
  withTab(IN_PLAY[tag], async ({ page }) => {
    const { clicks, watch } = PLANS[tag] ?? USUAL_PLAN;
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
  // The games take turns too, so that one can be compared with another.
  const cases = tags.flatMap((tag) => buildsWith(tag).map((build) => ({ tag, build })));
  const pages = await alternate(PAGES, cases, measure);
  const rows = tags.map((tag) => {
    const builds = pages.filter((_, index) => cases[index].tag === tag).map((each) => each.flat());
    return {
      Game: tag,
      Clicks: builds[0].length,
      Median: beside(builds.map(median)),
      '90th percentile': beside(builds.map((latencies) => percentile(latencies, 0.9))),
    };
  });
  printTable('Click to paint.', rows);
}
