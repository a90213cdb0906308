// Finishes a round of each game by the keys of a real screen reader, and checks all that it says.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../../scripts/lib/catalog.js';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { htmlPage, useSite } from '../support/page.js';
import { clickInPage, sendKeys } from './lib/desktop.js';
import { startOrca } from './lib/orca.js';

/** A player's pause. It lets an echo be heard, and keeps a key from passing for a repeat. */
const PAUSE_MS = 650;
/** What Orca says of itself. A button may be dimmed or not by the time that it looks. */
const ASIDES = /Loading\. +Please wait\.|Finished loading Test\.|Focus mode|Browse mode| grayed/g;
const BEFORE_GAME = '<p>A page.</p><button>Start</button>';

let orca;
let page;
before(async () => (orca = await startOrca()));
after(() => orca?.stop());

const site = useSite({
  flags: ['--force-renderer-accessibility'],
  launch: (flags) =>
    launchChromium(flags, { headless: false, env: { ...process.env, ACCESSIBILITY_ENABLED: '1' } }),
});

const tidy = (text) =>
  text
    .replace(/\d+ seconds?/, 'N seconds')
    .replace(/\s+/g, ' ')
    .trim();

/** All that is said up to these words, and in the pause after them. */
async function listenFor(words) {
  const utterances = await orca.hear(
    (said) => tidy(said.replace(ASIDES, '')).includes(words),
    words,
  );
  await sleep(PAUSE_MS);
  utterances.push(...(await orca.hear()));
  return tidy(utterances.join(' ').replace(ASIDES, ''));
}

/** One window serves every test: Orca can lose track when one closes and another opens. */
async function openWindow() {
  page = await site.browser.newPage({ viewport: null });
  await page.goto(site.publish('/blank.html', htmlPage('')));
  await orca.hear((said) => said.includes('Finished loading'), 'Finished loading');
  await clickInPage(page);
  await listenFor('');
}

/** Loads a game, which must keep silent, and leaves the focus just before it. */
async function arrive(html) {
  if (!page) await openWindow();
  await page.goto(site.publish('/game.html', htmlPage(BEFORE_GAME + html)));
  assert.equal(await listenFor('A page.'), 'A page.');
  await sendKeys('Tab');
  await listenFor('Start push button');
}

async function play(tag, { html, steps }) {
  await arrive(html);
  // `passing` is said only if the reader gets to it before the next news.
  for (const [keys, expected, passing = []] of steps) {
    await sendKeys(keys);
    const heard = await listenFor(expected);
    const rest = passing.reduce((text, words) => text.replace(words, ''), heard);
    assert.equal(tidy(rest), expected, `After ${keys}, Orca said: ${heard}`);
  }
  assert.ok(await page.locator(tag).evaluate((game) => game.result), 'No round has ended.');
}

for (const tag of GAMES) {
  const { rounds } = await import(`./games/${tag}.js`);
  for (const [name, round] of Object.entries(rounds)) it(`${tag}: ${name}`, () => play(tag, round));
}
