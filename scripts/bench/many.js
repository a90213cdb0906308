// The first paint of a long page of games.
import { gameScript, timeToPaint, withTab } from './browser-kit.js';
import { alternate, median, ms, printTable, times, verdict } from './figures.js';
import { IN_PLAY } from './markup.js';

const RUNS = 3;

const measure = (tag, count) =>
  withTab(IN_PLAY[tag].repeat(count), ({ page }) => timeToPaint(page, gameScript(tag)));

export async function many(tags) {
  const rows = [];
  for (const tag of tags) {
    const runs = await alternate(RUNS, [10, 100], (count) => measure(tag, count));
    const [ten, hundred] = runs.map(median);
    rows.push({
      Game: tag,
      '10 games': ms(ten),
      '100 games': ms(hundred),
      Ratio: times(hundred / ten),
      'At most 2×': verdict(hundred <= 2 * ten),
    });
  }
  printTable(`Script start to first paint of games down a page, the median of ${RUNS}.`, rows);
}
