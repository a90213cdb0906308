import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { playRoundOf, SUPPORT } from '../support/in-page.js';
import { findOutOfView, resize } from '../support/in-view.js';
import { SCRIPT, useSite } from '../support/page.js';
import { TAGS } from '../support/players.js';

const site = useSite(SUPPORT);

const SIDEWAYS = { width: 740, height: 360 };
const head = `${SCRIPT}<style>body { margin: 0 }</style>`;
const open = (body, viewport = { width: 800, height: 800 }) =>
  site.open(body, { head, viewport, reducedMotion: 'reduce' });

const heightOf = async (locator) => (await locator.boundingBox()).height;
const textSize = (page) =>
  page.locator('[part=base]').evaluate((base) => parseFloat(getComputedStyle(base).fontSize));

for (const tag of TAGS) {
  it(`a bare <${tag}> follows a phone that is turned on its side and back`, async () => {
    const page = await open(`<${tag}></${tag}>`);
    for (const [viewport, height] of [
      [SIDEWAYS, 360],
      [{ width: 360, height: 740 }, 600],
    ]) {
      await resize(page, viewport);
      assert.equal(await heightOf(page.locator('[part=base]')), height);
      assert.deepEqual(await page.locator(tag).evaluate(findOutOfView), []);
    }
  });
}

it('in a page with no doctype, each game has its usual height, or the one that it is given', async () => {
  const page = await site.newPage();
  const games = TAGS.map((tag) => `<${tag}></${tag}><${tag} style="height: 480px"></${tag}>`);
  await page.goto(site.publish('/quirks.html', SCRIPT + games.join('')));
  assert.equal(await page.evaluate(() => document.compatMode), 'BackCompat');
  for (const tag of TAGS) {
    const bases = page.locator(`${tag} [part=base]`);
    assert.deepEqual([await heightOf(bases.nth(0)), await heightOf(bases.nth(1))], [600, 480], tag);
  }
});

it('the check for what is out of view finds a button that is cut off, and one that is covered', async () => {
  const page = await open('<color-guess choices="2"></color-guess>');
  const game = page.locator('color-guess');
  await page.addStyleTag({ content: '::part(button) { translate: 0 3em }' });
  assert.deepEqual(await game.evaluate(findOutOfView), ['New colours']);
  await page.addStyleTag({ content: '::part(status) { position: absolute; inset: 0 0 5em }' });
  assert.equal((await game.evaluate(findOutOfView)).length, 3);
});

it('a height can be given, changed and taken away', async () => {
  const page = await open('<blackjack-table auto-deal></blackjack-table>');
  for (const [style, height, size] of [
    ['height: 900px', 900, 24],
    ['height: 320px', 320, 16],
    ['aspect-ratio: 2', 400, 16],
    ['', 600, 16],
    ['--fl-height: 900px', 900, 16],
  ]) {
    await page.locator('blackjack-table').evaluate((game, css) => (game.style = css), style);
    await resize(page, page.viewportSize());
    const found = [await heightOf(page.locator('[part=base]')), await textSize(page)];
    assert.deepEqual(found, [height, size], style);
  }
});

it('--fl-height holds in a short viewport too', async () => {
  const page = await open('<color-guess style="--fl-height: 600px"></color-guess>', SIDEWAYS);
  assert.equal(await heightOf(page.locator('color-guess')), 600);
});

it('a small --fl-height is only a least height, and cuts nothing off', async () => {
  const page = await open('<blackjack-table auto-deal style="--fl-height: 100px">', SIDEWAYS);
  const table = await page.locator('[part=table]').boundingBox();
  const status = await page.locator('[part=status]').boundingBox();
  assert.ok(table.y + table.height <= status.y);
});

it('a sideways board stays where it is while a round is played', async () => {
  const page = await open(
    '<color-guess></color-guess><blackjack-table></blackjack-table>',
    SIDEWAYS,
  );
  const boards = () =>
    Promise.all(['board', 'table'].map((part) => page.locator(`[part=${part}]`).boundingBox()));
  const before = await boards();
  for (const game of await page.locator('body > *').all()) await playRoundOf(game);
  assert.deepEqual(await boards(), before);
});

it('the font size scales blackjack’s buttons and chips', async () => {
  const page = await open(
    '<blackjack-table rules="casino" auto-deal stack="8S 6D 8H QC" style="--fl-font-size: 28px">',
    { width: 1200, height: 1200 },
  );
  assert.equal(await heightOf(page.getByRole('button', { name: 'Hit' })), 3 * 28);
  assert.equal(await heightOf(page.locator('[part~=chip]').first()), 2.75 * 28);
});

describe('fullscreen', () => {
  it('gives the game the screen and takes it back, in the middle of a round', async () => {
    const page = await open('<color-guess fullscreen></color-guess>', { width: 1600, height: 900 });
    const game = page.locator('color-guess');
    const before = await game.evaluate(({ state }) => state);
    await page.getByRole('button', { name: 'Full screen' }).click();
    await page.getByRole('button', { name: 'Exit full screen' }).waitFor();
    assert.equal(await heightOf(page.locator('[part=base]')), 900);
    assert.equal(await textSize(page), 24);
    await page.getByRole('button', { name: 'Exit full screen' }).click();
    await page.waitForFunction(() => document.querySelector('color-guess').offsetHeight === 600);
    await page.getByRole('button', { name: 'Full screen', exact: true }).waitFor();
    assert.deepEqual(await game.evaluate(({ state }) => state), before);
  });

  it('is offered only when asked for, and where the page allows it', async () => {
    const frame = (query, allow) =>
      `<iframe src="/dist/cdn/embed.html?game=color-guess${query}" allow="${allow}"></iframe>`;
    const page = await open(
      frame('', 'fullscreen') +
        frame('&fullscreen', "fullscreen 'none'") +
        frame('&fullscreen', 'fullscreen'),
    );
    const buttons = [];
    for (const each of page.mainFrame().childFrames()) {
      await each.locator('[part=heading]').waitFor();
      buttons.push(await each.locator('[part=fullscreen]').count());
    }
    assert.deepEqual(buttons, [0, 0, 1]);
  });
});

describe('the embed', () => {
  const embed = (query, height) =>
    `<iframe src="/dist/cdn/embed.html?${query}" width="740" height="${height}"></iframe>`;
  const inFrame = async (page) => {
    const [frame] = page.mainFrame().childFrames();
    await frame.locator('[part=heading]').waitFor();
    await resize(page, page.viewportSize());
    return frame.evaluate(() => ({
      game: document.body.firstElementChild.shadowRoot.querySelector('.base').offsetHeight,
      page: document.documentElement.scrollHeight,
    }));
  };

  for (const height of [360, 600, 900]) {
    it(`fills a frame of ${height} px, even with 30 cards`, async () => {
      const faces = Array.from({ length: 15 }, (_, index) => `&face=word${index}`).join('');
      const page = await open(embed(`game=parrot-memory&cards=all${faces}`, height));
      assert.deepEqual(await inFrame(page), { game: height, page: height });
    });
  }

  it('settles in a parent that gives it what it asks for, and a little more', async () => {
    const follow = `<script>addEventListener('message', ({ data }) => {
      if (data.type === 'resize') document.querySelector('iframe').height = data.height + 20;
    })</script>`;
    const page = await open(follow + embed('game=color-guess', 150));
    await page.locator('iframe[height="620"]').waitFor();
    assert.deepEqual(await inFrame(page), { game: 620, page: 620 });
  });
});
