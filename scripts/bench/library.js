// How the opening of My games grows with the library, in Chromium with the CPU slowed.
import { pathToFileURL } from 'node:url';
import { browser } from './browser-kit.js';
import { alternate, median, ms, printTable, times, verdict } from './figures.js';

const RUNS = 5;
const PAIRS = 40;
const SLOWDOWN = 4;

function gameNumber(number) {
  const key = `${number}`.padStart(10, '0');
  const rows = Array.from({ length: PAIRS }, (_, row) => ({
    id: `${row}`,
    prompt: { text: `Wort ${number}-${row}` },
    answer: { text: `word ${number}-${row}` },
  }));
  const draft = {
    id: key,
    game: 'study-set',
    starter: 'vocabulary',
    lang: 'en',
    rows,
    languages: [],
    attributes: { heading: `Week ${number}` },
    look: {},
    delivery: {},
    isSample: false,
  };
  return { key, isBinned: false, versions: [{ name: key, time: number + 1, draft }] };
}

/** A builder to which a backup of so many games has been restored. */
async function withLibrary(size) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(pathToFileURL('dist/cdn/builder.html').href);
  const games = Array.from({ length: size }, (_, number) => gameNumber(number));
  const backup = JSON.stringify({ fliperamaLibrary: 1, games, media: [] });
  const chooser = page.waitForEvent('filechooser');
  await page.getByText('Open…').click();
  await (await chooser).setFiles({ name: 'games.json', mimeType: '', buffer: Buffer.from(backup) });
  await page.getByText(`${size} games are here`).waitFor();
  await page.addInitScript(() => {
    window.timeToGames = async (start) => {
      while (!document.querySelector('.game')) await new Promise(requestAnimationFrame);
      await new Promise(setTimeout);
      return performance.now() - start;
    };
    window.loaded = window.timeToGames(0);
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

const WAYS = {
  'Loading the page': async (page) => (await page.reload(), page.evaluate(() => window.loaded)),
  async 'From a game'(page) {
    await page.getByText('New game').click();
    await page.frameLocator('iframe').locator('[part=base]').first().waitFor();
    return page
      .getByRole('button', { name: 'My games' })
      .evaluate((button) => (button.click(), window.timeToGames(performance.now())));
  },
};

export async function library() {
  const pages = [await withLibrary(50), await withLibrary(500)];
  const rows = [];
  for (const [way, measure] of Object.entries(WAYS)) {
    const [small, large] = (await alternate(RUNS, pages, measure)).map(median);
    rows.push({
      'My games': way,
      '50 games': ms(small),
      '500 games': ms(large),
      Ratio: times(large / small),
      'At most 2×': verdict(large <= 2 * small),
    });
  }
  await Promise.all(pages.map((page) => page.close()));
  printTable(`Time until games of ${PAIRS} pairs are painted, the median of ${RUNS}.`, rows);
}
