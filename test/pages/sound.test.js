import assert from 'node:assert/strict';
import { it } from 'node:test';
import { hurry, perform, playRoundOf, SUPPORT } from '../support/in-page.js';
import { htmlPage, useSite } from '../support/page.js';
import { markup, TAGS } from '../support/players.js';

const site = useSite(SUPPORT);

const AUTOLOAD = '<script type="module" src="/dist/cdn/autoload.js"></script>';

/** Notes the real audio contexts that a page opens, and counts the voices that it starts. */
function listenIn() {
  const heard = (window.heard = { contexts: [], voices: 0 });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    heard.voices++;
    start.call(this, time);
  };
}

async function open(body, head) {
  const page = await site.newPage();
  await page.addInitScript(listenIn);
  await page.goto(site.publish('/sound.html', htmlPage(body, head)));
  return page;
}

const voices = (page) => page.evaluate(() => window.heard.voices);
const contexts = (page) => page.evaluate(() => window.heard.contexts.length);
const allClosed = (page) =>
  page.waitForFunction(() => window.heard.contexts.every(({ state }) => state === 'closed'));
const mute = (page) => page.getByRole('button', { name: 'Mute sound' });
const guess = (page, index) => page.locator('.ball').nth(index).click();
const QUIZ = '<color-guess seed="studio" choices="12" sound persist></color-guess>';

for (const tag of TAGS) {
  it(`<${tag} sound> is silent until the player acts, then sounds, and lets go at rest`, async () => {
    const page = await open(markup(tag, 'sound'), AUTOLOAD);
    await page.evaluate(hurry, 20);
    await mute(page).waitFor();
    const game = page.locator(tag);
    await playRoundOf(game);
    assert.equal(await contexts(page), 0);

    await page.locator('[part=heading]').click();
    await playRoundOf(game);
    assert.ok((await voices(page)) > 0);
    await allClosed(page);
  });
}

it('a game without `sound` has no button, and opens no context', async () => {
  const page = await open(markup('color-guess'));
  await guess(page, 0);
  assert.deepEqual([await mute(page).count(), await contexts(page)], [0, 0]);
});

it('a move made from the page’s own button sounds, and a click elsewhere wakes nothing', async () => {
  const page = await open(
    `${QUIZ}<p>Text</p><button onclick="document.querySelector('color-guess').next()">Mine</button>`,
  );
  await page.getByText('Text').click();
  await perform(page.locator('color-guess'), 'move');
  assert.equal(await contexts(page), 0);
  await page.getByText('Mine').press('Enter');
  assert.ok((await voices(page)) > 0);
});

it('muting silences the game, and is remembered with `persist`', async () => {
  const page = await open(QUIZ);
  await mute(page).click();
  await page.reload();
  assert.equal(await mute(page).getAttribute('aria-pressed'), 'true');
  await guess(page, 0);
  assert.equal(await contexts(page), 0);
  await mute(page).press('Space');
  assert.ok((await voices(page)) > 0);
});

for (const [event, cause] of Object.entries({
  'the game is removed': () => document.querySelector('color-guess').remove(),
  'the tab is hidden': () => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    document.querySelector('color-guess').next();
  },
})) {
  it(`sound stops when ${event}`, async () => {
    const page = await open(QUIZ);
    // With no timeouts, the context can't be closed for being at rest.
    await page.evaluate(() => (window.setTimeout = () => 0));
    await guess(page, 0);
    await page.evaluate(cause);
    await allClosed(page);
    assert.equal(await contexts(page), 1);
  });
}

it('a game whose features fail to load plays on, shows its result and recovers at its end', async () => {
  const page = await site.newPage();
  await page.route(/\.(sound|history|ending)\.js/, (route) => route.abort());
  const body = markup('color-guess', 'rounds="1" persist history sound');
  await page.goto(site.publish('/down.html', htmlPage(body, AUTOLOAD)));
  await page.locator('.ball').first().waitFor();
  const game = page.locator('color-guess');
  await playRoundOf(game);
  await page.getByRole('button', { name: 'New game' }).waitFor();
  assert.match(await page.locator('#summary').innerText(), /Won 1 of 1 round/);
  const errors = await page.events('game-error');
  assert.ok(errors.some(({ message }) => message.includes("ending.js didn't load")));

  await game.evaluate((element) => element.restart());
  await page.unrouteAll({ behavior: 'wait' });
  await playRoundOf(game);
  await page.locator('[part=stats]').waitFor();
});
