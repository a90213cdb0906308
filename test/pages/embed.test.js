import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { htmlPage, useSite } from '../support/page.js';

const site = useSite();

const LISTEN =
  '<script>posts = []; addEventListener("message", ({ data }) => posts.push(data))</script>';

async function embed(query) {
  const frame = `<iframe sandbox="allow-scripts allow-forms" width="400" height="700" src="/dist/cdn/embed.html?${query}"></iframe>`;
  const page = await site.open(frame, { head: LISTEN });
  const posted = async (type) => {
    await page.waitForFunction((wanted) => window.posts.some((post) => post.type === wanted), type);
    return page.evaluate((wanted) => window.posts.filter((post) => post.type === wanted), type);
  };
  return { page, frame: page.frameLocator('iframe'), posted };
}

it('the embed takes known attributes as text, and reports the rest', async () => {
  const heading = '<img src=x onerror=alert(1)>';
  const query = new URLSearchParams({
    game: 'color-guess',
    choices: 3,
    heading,
    onclick: 'alert(1)',
    style: 'color:red',
  });
  const { frame, posted } = await embed(query);
  assert.equal(await frame.locator('#title').textContent(), heading);
  assert.equal(await frame.locator('.ball').count(), 3);
  assert.deepEqual(
    await frame.locator('color-guess').evaluate((game) => game.getAttributeNames()),
    ['choices', 'heading', 'id'],
  );
  assert.deepEqual(
    (await posted('game-error')).map(({ detail }) => detail.message.split(' ')[0]),
    ['onclick', 'style'],
  );
  assert.equal((await posted('resize')).at(-1).height, 600);
});

it('the embed takes a language, a theme, a scheme and a word list', async () => {
  const { frame } = await embed(
    'game=parrot-memory&lang=fr-CA&theme=high-contrast&scheme=dark&cards=all&face=un&face=deux&face=trois',
  );
  const base = frame.locator('[part=base][lang=fr]');
  assert.equal(
    await base.evaluate((each) => getComputedStyle(each).backgroundColor),
    'rgb(0, 0, 0)',
  );
  assert.equal(await frame.locator('[part~=card]').count(), 6);
});

it('the embed posts a registration without the phone number', async () => {
  const { page, frame, posted } = await embed('game=fortune-slots&id=promo');
  await frame.locator('input').first().fill('Ana Lima');
  await frame.locator('input').last().fill('11987654321');
  await page.keyboard.press('Enter');
  assert.deepEqual(await posted('player-register'), [
    {
      source: 'fliperama',
      id: 'promo',
      type: 'player-register',
      detail: { game: 'fortune-slots', name: 'Ana Lima' },
    },
  ]);
  await frame.locator('[part~=spin]').click();
  await posted('game-end');
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(window.posts)), /987654321/);
});

it('the embed posts no e-mail address', async () => {
  const { page, frame, posted } = await embed(
    'game=fortune-wheel&ask=email&duration=0&face=a&face=b',
  );
  await frame.getByLabel('E-mail').fill('ana@example.com');
  await page.keyboard.press('Enter');
  await posted('player-register');
  await frame.locator('[part~=spin]').click();
  assert.match((await posted('game-end'))[0].detail.prize, /^[ab]$/);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(window.posts)), /ana@/);
});

it('the embed makes no element but a game', async () => {
  const { frame, posted } = await embed('game=script');
  assert.match(
    (await posted('game-error'))[0].detail.message,
    /one of .*parrot-memory, color-guess/,
  );
  assert.equal(await frame.locator('body > *').count(), 0);
});

it('an embed resumes what the first release saved under its path and id', async () => {
  const faces = ['a', 'b'].map((text) => ({ id: text, text }));
  const record = { format: 1, game: 'parrot-memory', seed: 'old', options: { faces, cards: 4 } };
  const page = await site.open('');
  await page.evaluate(
    (entry) => localStorage.setItem(...entry),
    [
      'fliperama:parrot-memory:/dist/cdn/embed.html#unit-3',
      JSON.stringify({ ...record, moves: [{ type: 'flip', index: 2 }] }),
    ],
  );
  const query = 'game=parrot-memory&id=unit-3&persist&cards=4&face=a&face=b';
  await page.goto(`${site.origin}/dist/cdn/embed.html?${query}`);
  const { cards } = await page.locator('parrot-memory').evaluate(({ state }) => state);
  assert.equal(cards[2].status, 'up');
});

describe('an embed whose persist names a slot', () => {
  const SLOT = 'fliperama:color-guess:quiz';
  const EMBED = '/dist/cdn/embed.html?game=color-guess&rounds=3&persist=';
  const moves = (game) => game.evaluate((element) => element.save().moves.length);
  const guess = (game, index) => game.locator('.ball').nth(index).click();
  const stored = (page) => page.evaluate((key) => localStorage.getItem(key), SLOT);

  async function frameIn(page, persist) {
    const body = `<iframe width="400" height="700" src="${EMBED}${encodeURIComponent(persist)}"></iframe>`;
    await page.goto(site.publish('/framing.html', htmlPage(body, LISTEN)));
    return page.frameLocator('iframe').locator('color-guess');
  }

  it('neither reads nor changes a page’s game, and keeps its own', async () => {
    const page = await site.open(
      '<color-guess rounds="3" persist="quiz"></color-guess><color-guess id="a" rounds="3" persist></color-guess>',
    );
    const pathSlot = `${new URL(page.url()).pathname}#a`;
    for (const game of await page.locator('color-guess').all()) await guess(game, 0);
    const before = await stored(page);
    for (const persist of ['quiz', ' quiz', pathSlot]) {
      assert.equal(await moves(await frameIn(page, persist)), 0);
    }
    await guess(await frameIn(page, 'quiz'), 1);
    assert.equal(await moves(await frameIn(page, 'quiz')), 1);
    await page.waitForFunction(() => window.posts.some(({ detail }) => detail?.state));
    assert.equal(await stored(page), before);
  });

  it('opens a copy of what an earlier release saved, and doesn’t show it to the parent', async () => {
    const options = { choices: 6, difficulty: 'normal', rounds: 3 };
    const record = { format: 1, game: 'color-guess', seed: 'a', options };
    const saved = JSON.stringify({ ...record, moves: [{ type: 'guess', index: 0 }] });
    const page = await site.open('');
    await page.evaluate((entry) => localStorage.setItem(...entry), [SLOT, saved]);
    await guess(await frameIn(page, 'quiz'), 1);
    await page.waitForFunction(() => window.posts.some(({ type }) => type === 'game-move'));
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(window.posts)), /"state":/);
    assert.equal(await moves(await frameIn(page, 'quiz')), 2);
    assert.equal(await stored(page), saved);
  });
});
