// What a move with `persist` costs as its record grows: in the tab that makes it, and in an idle one.
import { colorRules } from '../../dist/rules.js';
import { gameScript, openTab, timeToPaint, withVisitor } from './browser-kit.js';
import { alternate, median, ms, printTable, times, verdict } from './figures.js';
import { colorMoves, recordOf } from './long-records.js';
import { element } from './markup.js';

const TAG = 'color-guess';
const LENGTHS = [1000, 10_000];
const RUNS = 2;
const MOVES = 15;

async function openGame(context, record) {
  const tab = await openTab(context, element(TAG, 'persist="long"'));
  await tab.page.evaluate(
    ([key, text]) => text && localStorage.setItem(key, text),
    [`fliperama:${TAG}:long`, record],
  );
  await timeToPaint(tab.page, gameScript(TAG));
  return tab;
}

/** Gives the milliseconds from the call to the end of the update that it causes. */
const timeMove = ({ page }) =>
  page.evaluate(async (tag) => {
    const game = document.querySelector(tag);
    const start = performance.now();
    if (!game.next()) throw new Error('The move was refused.');
    await game.updateComplete;
    return performance.now() - start;
  }, TAG);

/** Has the tab note, for each move that it takes up, the time from the news to the end of its update. */
const timeNews = ({ page }) =>
  page.evaluate((tag) => {
    let start;
    addEventListener('storage', () => (start ??= performance.now()), { capture: true });
    window.newsTimes = [];
    document.querySelector(tag).addEventListener('state-change', () => {
      window.newsTimes.push(performance.now() - start);
      start = undefined;
    });
  }, TAG);

const measure = (record) =>
  withVisitor(async (context) => {
    const playing = await openGame(context, record);
    const moves = [];
    await playing.slowDown();
    for (let move = 0; move < MOVES; move++) moves.push(await timeMove(playing));
    await playing.slowDown(1);

    const idle = await openGame(context);
    await timeNews(idle);
    await idle.slowDown();
    for (let move = 0; move < MOVES; move++) {
      await timeMove(playing);
      await idle.page.waitForFunction((count) => window.newsTimes.length > count, move);
    }
    return { moves, news: await idle.page.evaluate(() => window.newsTimes) };
  });

export async function saving() {
  const records = LENGTHS.map((length) =>
    JSON.stringify(recordOf(length, [colorRules, {}, colorMoves])),
  );
  const runs = await alternate(RUNS, records, measure);
  const rows = Object.entries({ moves: 'A move', news: 'An idle second tab' }).map(
    ([key, name]) => {
      const [short, long] = runs.map((each) => median(each.flatMap((run) => run[key])));
      return {
        Work: name,
        '1,000 moves': ms(short),
        '10,000 moves': ms(long),
        Ratio: times(long / short),
        'At most 2×': verdict(long <= 2 * short),
      };
    },
  );
  printTable(`The script of a move in a saved colour game, the median of ${RUNS * MOVES}.`, rows);
}
