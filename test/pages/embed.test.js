import assert from 'node:assert/strict';
import { it } from 'node:test';
import { useSite } from '../support/page.js';

const site = useSite();

async function embed(query) {
  const head =
    '<script>posts = []; addEventListener("message", ({ data }) => posts.push(data))</script>';
  const frame = `<iframe sandbox="allow-scripts allow-forms" width="400" height="700" src="/dist/cdn/embed.html?${query}"></iframe>`;
  const page = await site.open(frame, { head });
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
  assert.match((await posted('game-error'))[0].detail.message, /one of parrot-memory, color-guess/);
  assert.equal(await frame.locator('body > *').count(), 0);
});
