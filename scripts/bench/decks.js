// How the start of a memory game grows with its deck, in Chromium with the CPU slowed.
import { gameScript, timeToPaint, withTab } from './browser-kit.js';
import { alternate, median, ms, printTable, times, verdict } from './figures.js';
import { element } from './markup.js';

const RUNS = 3;

const rowsOf = (pairs, row) =>
  Array.from({ length: pairs }, (_, index) => row(`word ${index}`, `Wort ${index}`)).join('');

const FORMS = {
  Table: (pairs) => `<table>${rowsOf(pairs, (one, other) => `<tr><td>${one}<td>${other}`)}</table>`,
  Children: (pairs) =>
    rowsOf(
      pairs,
      (one, other) => `<i data-pair="${one}">${one}</i><i data-pair="${one}">${other}</i>`,
    ),
};

/** The whole script has nothing to fetch later, so its first paint is the dealt board. */
const timeToStart = (children) =>
  withTab(element('parrot-memory', 'cards="24"', children), ({ page }) =>
    timeToPaint(page, gameScript('fliperama')),
  );

export async function decks() {
  const rows = [];
  for (const [name, write] of Object.entries(FORMS)) {
    const runs = await alternate(RUNS, [100, 1000, 10_000].map(write), timeToStart);
    const [small, large, refused] = runs.map(median);
    rows.push({
      Deck: name,
      '100 pairs': ms(small),
      '1,000 pairs': ms(large),
      Ratio: times(large / small),
      'At most 2×': verdict(large <= 2 * small),
      '10,000, refused': ms(refused),
    });
  }
  printTable('Script start to first paint of a board of 24 cards, with fliperama.js.', rows);
}
