// How the start of each word game grows with its list, in Chromium with the CPU slowed.
import { GAMES_OF_PAIRS } from '../lib/catalog.js';
import { gameScript, timeToPaint, withTab } from './browser-kit.js';
import { alternate, median, ms, printTable, times, verdict } from './figures.js';
import { element } from './markup.js';

const RUNS = 3;
const MOST_ITEMS = 1000;
const SYLLABLES = ['ba', 'de', 'fi', 'go', 'lu', 'ma', 'ne', 'ri', 'so', 'tu'];

/** Letters alone, so that a puzzle can use it. */
const wordOf = (number) =>
  [...`${number}`.padStart(3, '0')].map((digit) => SYLLABLES[digit]).join('');

const rowsOf = (length, row) =>
  Array.from({ length }, (_, index) => row(`${wordOf(index)}n`, `${wordOf(index)}s`)).join('');

const FORMS = {
  Table: (length) =>
    `<table>${rowsOf(length, (one, other) => `<tr><td>${one}<td>${other}`)}</table>`,
  Children: (length) =>
    rowsOf(
      length,
      (one, other) => `<i data-pair="${one}">${one}</i><i data-pair="${one}">${other}</i>`,
    ),
};

/** Runs in the page. A game fetches the code that reads its list, and has not started before that. */
function awaitList(tag) {
  const game = document.querySelector(tag);
  game.addEventListener('game-error', ({ detail }) => (window.refusal = detail.message));
  window.whenReady = async () => {
    while (!game.items?.length && !window.refusal) await scheduler.postTask(() => {}, { delay: 4 });
    await game.updateComplete;
  };
}

const timeToStart = (tag, write, length) =>
  withTab(element(tag, '', write(length)), async ({ page }) => {
    await page.evaluate(awaitList, tag);
    const time = await timeToPaint(page, gameScript(tag));
    const refusal = await page.evaluate(() => window.refusal);
    if (Boolean(refusal) === length > MOST_ITEMS) return time;
    throw new Error(refusal ?? `${tag} took ${length} items.`);
  });

export async function decks(tags) {
  const rows = [];
  for (const { tag } of GAMES_OF_PAIRS.filter((game) => tags.includes(game.tag))) {
    // All games read a list alike, so one is enough for the other form.
    for (const form of rows.length ? ['Table'] : Object.keys(FORMS)) {
      const runs = await alternate(RUNS, [100, MOST_ITEMS, 10_000], (length) =>
        timeToStart(tag, FORMS[form], length),
      );
      const [small, large, refused] = runs.map(median);
      rows.push({
        Game: tag,
        List: form,
        '100 items': ms(small),
        '1,000 items': ms(large),
        Ratio: times(large / small),
        'At most 2×': verdict(large <= 2 * small),
        '10,000, refused': ms(refused),
      });
    }
  }
  if (rows.length === 0) return;
  printTable(`Script start to the first paint with the list, the median of ${RUNS}.`, rows);
}
