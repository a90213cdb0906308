// Ordinary situations in which one saved game could write over another, or go unseen.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine } from '../support/engines.js';
import { hurry, perform, playRoundOf } from '../support/in-page.js';
import { htmlPage, SCRIPT, stateOf } from '../support/page.js';
import { markup } from '../support/players.js';

/** Every tab takes the time of day from storage, where `setTime` puts it. */
const CLOCK = `<script>
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [localStorage.time ?? '2027-03-01T20:00']));
    }
  };
</script>`;
const setTime = (page, time) => page.evaluate((now) => void (localStorage.time = now), time);
const recordOf = (page, selector) => page.locator(selector).evaluate((game) => game.save());
const movesOf = async (page, selector) => (await recordOf(page, selector)).moves.length;

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

/** Storage takes a moment to reach another tab; no player is quicker than that. */
const waitForStored = (page, text) =>
  page.waitForFunction((part) => Object.values(localStorage).join().includes(part), text);

inEachEngine((site) => {
  const DAILY = `${CLOCK}<color-guess seed="daily" rounds="2" persist></color-guess>`;

  async function finishQuiz(page) {
    for (let round = 0; round < 2; round++) await playRoundOf(page.locator('color-guess'));
  }

  it("a move in a tab left open yesterday keeps today's game, and its own", async () => {
    const stale = await site.open(DAILY);
    await setTime(stale, '2027-03-02T08:00');
    const fresh = await secondTab(stale);
    await finishQuiz(fresh);
    const today = await recordOf(fresh, 'color-guess');
    await waitForStored(stale, JSON.stringify(today.moves));
    await perform(stale.locator('color-guess'), 'move');
    const yesterday = await recordOf(stale, 'color-guess');
    assert.deepEqual([today.seed, yesterday.seed], ['2027-03-02 daily', '2027-03-01 daily']);

    await stale.reload();
    assert.deepEqual(await recordOf(stale, 'color-guess'), today);
    await setTime(stale, '2027-03-01T23:00');
    await stale.reload();
    assert.deepEqual(await recordOf(stale, 'color-guess'), yesterday);
  });

  it("a finished daily game gives way to today's when its tab is seen again", async () => {
    const page = await site.open(DAILY);
    await finishQuiz(page);
    await setTime(page, '2027-03-02T08:00');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const { seed, moves } = await recordOf(page, 'color-guess');
    assert.deepEqual([seed, moves], ['2027-03-02 daily', []]);
  });

  it("a spin survives the author's edit, and is back when the edit is undone", async () => {
    const visit = async (page, weight) => {
      const symbols = `<span data-weight="${weight}">🎁</span><span>🍋</span>`;
      const body = `<fortune-slots register="off" rounds="1" persist>${symbols}</fortune-slots>`;
      await page.goto(site.publish('/shop.html', htmlPage(body), { 'cache-control': 'no-store' }));
      await page.evaluate(hurry, 20);
      return page.locator('fortune-slots');
    };
    const page = await site.newPage();
    const won = await playRoundOf(await visit(page, 9));
    await playRoundOf(await visit(page, 8));
    assert.deepEqual(await (await visit(page, 9)).evaluate((game) => game.result), won);
  });

  it('two like games with no id keep a game each', async () => {
    const page = await site.open('<color-guess persist></color-guess>'.repeat(2));
    const both = ['color-guess:first-of-type', 'color-guess:last-of-type'];
    const records = () => Promise.all(both.map((each) => recordOf(page, each)));
    await perform(page.locator(both[0]), 'move');
    await playRoundOf(page.locator(both[1]));
    const played = await records();
    await page.reload();
    assert.deepEqual(await records(), played);
    assert.notEqual(played[0].seed, played[1].seed);
  });

  it('two embeds with different addresses keep a game each', async () => {
    const page = await site.newPage();
    const embed = `${site.origin}/dist/cdn/embed.html?game=color-guess&persist&heading=`;
    const played = [];
    for (const heading of ['Monday', 'Tuesday']) {
      await page.goto(embed + heading);
      assert.equal(await movesOf(page, 'color-guess'), 0);
      await perform(page.locator('color-guess'), 'move');
      played.push(await recordOf(page, 'color-guess'));
    }
    await page.goto(`${embed}Monday`);
    assert.deepEqual(await recordOf(page, 'color-guess'), played[0]);
  });

  it('posts that differ in their canonical link keep a game each, whatever a campaign adds', async () => {
    const page = await site.newPage();
    const visit = (post, campaign = '') => {
      const head = `<link rel="canonical" href="/blog.html?p=${post}">${SCRIPT}`;
      const address = site.publish('/blog.html', htmlPage(markup('color-guess', 'persist'), head));
      return page.goto(`${address}?p=${post}${campaign}`);
    };
    await visit(12);
    await perform(page.locator('color-guess'), 'move');
    await visit(13);
    assert.equal(await movesOf(page, 'color-guess'), 0);
    await visit(12, '&utm_source=mail');
    assert.equal(await movesOf(page, 'color-guess'), 1);
  });

  it("a game under the first release's key opens on a page with a canonical link", async () => {
    const page = await site.open(markup('color-guess'));
    await perform(page.locator('color-guess'), 'move');
    const record = await recordOf(page, 'color-guess');
    await page.evaluate(
      (json) => localStorage.setItem('fliperama:color-guess:/old.html#', json),
      JSON.stringify(record),
    );
    const head = `<link rel="canonical" href="/old.html?p=12">${SCRIPT}`;
    await page.goto(site.publish('/old.html', htmlPage(markup('color-guess', 'persist'), head)));
    await page.reload();
    assert.deepEqual(await recordOf(page, 'color-guess'), record);
  });

  it('two games in one slot on one page follow each other at once', async () => {
    const page = await site.open(markup('color-guess', 'persist="day"').repeat(2));
    await perform(page.locator('color-guess:first-of-type'), 'move');
    const marks = await page
      .locator('color-guess:last-of-type')
      .evaluate((game) => game.shadowRoot.querySelectorAll('[aria-disabled=true]').length);
    assert.equal(marks, 1);
  });

  it("another tab's top-up doesn't cut a spin short", async () => {
    const spinning = await site.open(markup('fortune-slots', 'persist'));
    const other = await secondTab(spinning);
    // The reels turn until the test lets them stop.
    await spinning.evaluate(() => {
      const { setTimeout } = window;
      const stopped = new Promise((resolve) => (window.stopReels = resolve));
      window.setTimeout = (task, delay) =>
        delay > 100 ? void stopped.then(task) : setTimeout(task, delay);
      addEventListener('storage', ({ newValue }) => (window.heard = newValue));
    });
    await perform(spinning.locator('fortune-slots'), 'pause');
    await waitForStored(other, '"spin"');
    await perform(other.locator('fortune-slots'), 'move');
    await spinning.waitForFunction(() => window.heard?.includes('addCredits'));
    assert.equal((await stateOf(spinning, 'fortune-slots')).phase, 'spinning');

    await spinning.evaluate(() => window.stopReels());
    await spinning.waitForFunction(() => document.querySelector('fortune-slots').result);
    assert.equal((await spinning.events('game-end')).length, 1);
    assert.deepEqual(
      await stateOf(spinning, 'fortune-slots'),
      await stateOf(other, 'fortune-slots'),
    );
  });

  it('a reload in the last spin leaves its result to the page', async () => {
    const page = await site.open(markup('fortune-slots', 'persist rounds="1"'));
    await page.evaluate(() => void (window.setTimeout = () => 0));
    await perform(page.locator('fortune-slots'), 'pause');
    await page.reload();
    const { game, round, final } = await page.locator('fortune-slots').evaluate((it) => it.result);
    assert.deepEqual([game, round, final], ['fortune-slots', 1, true]);
  });

  it("the memory clock doesn't count time away from the page, and is saved as that is hidden", async () => {
    const page = await site.open(markup('parrot-memory', 'persist'));
    const seconds = await page.locator('parrot-memory').evaluate((game) => {
      let now = performance.now();
      performance.now = () => now;
      game.flip(0);
      const start = game.state.seconds;
      now += 3000;
      dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
      const stored = JSON.parse(localStorage[`fliperama:parrot-memory:${location.pathname}#`]);
      now += 10_000;
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
      return [stored.moves.at(-1).seconds - start, game.state.seconds - start];
    });
    assert.deepEqual(seconds, [3, 3]);
  });
});
