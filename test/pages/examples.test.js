// Each example, played to its end as its players would. The shop and the lesson have their own files.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { hurry } from '../support/in-page.js';
import { stateOf, useSite } from '../support/page.js';

const site = useSite();

async function visit(path, { today, ...options } = {}) {
  const page = await site.newPage(options);
  if (today) await page.clock.setFixedTime(today);
  await page.goto(`${site.origin}/examples/${path}`);
  return page;
}

const hasOwnScript = (path) =>
  /<script(?![^>]*dist\/cdn)|\son\w+=/.test(readFileSync(`examples/${path}`, 'utf8'));

async function solveColor(scope) {
  const wanted = `rgb${await scope.locator('#rgb-color').textContent()}`;
  const balls = scope.locator('.ball');
  const colors = await balls.evaluateAll((all) =>
    all.map((ball) => getComputedStyle(ball).backgroundColor),
  );
  await balls.nth(colors.indexOf(wanted)).click();
  return wanted;
}

/** Clicks as a player with a perfect memory would. */
async function solveMemory(page) {
  const seen = new Map();
  const cards = async () => (await stateOf(page, 'parrot-memory')).cards;
  const turn = async (index) => {
    await page.locator('[part~=card]').nth(index).click();
    seen.set(index, (await page.events('game-move')).at(-1).state.cards[index].face);
  };
  while ((await stateOf(page, 'parrot-memory')).phase === 'playing') {
    await page.waitForFunction(() =>
      document.querySelector('parrot-memory').state.cards.every(({ status }) => status !== 'up'),
    );
    const down = (await cards()).flatMap(({ status }, index) => (status === 'down' ? [index] : []));
    const first = down.find((index) => !seen.has(index)) ?? down[0];
    await turn(first);
    const others = down.filter((index) => index !== first);
    await turn(
      others.find((index) => seen.get(index) === seen.get(first)) ??
        others.find((index) => !seen.has(index)),
    );
  }
}

it('the vocabulary lesson speaks its words and hands in its result, with no script of its own', async () => {
  assert.equal(hasOwnScript('vocabulary/index.html'), false);
  const page = await visit('vocabulary/index.html');
  const sounds = new Set();
  page.on('request', (request) => request.url().endsWith('.mp3') && sounds.add(request.url()));
  await page.evaluate(hurry, 10);
  await page.getByLabel('Your name').fill('Ana');
  await page.getByRole('button', { name: 'Hand in' }).click();
  assert.match(page.url(), /index\.html$/);

  await solveMemory(page);
  assert.deepEqual(await page.events('game-error'), []);
  assert.equal(sounds.size, 6);
  await page.getByRole('button', { name: 'Hand in' }).click();
  await page.waitForURL(/sent\.html/);
  const sent = new URL(page.url()).searchParams;
  const { outcome, cards, final } = JSON.parse(sent.get('result'));
  assert.deepEqual([sent.get('pupil'), outcome, cards, final], ['Ana', 'win', 12, true]);
});

it('the daily quiz is the same for everyone that day, resumes, and ends on a result to share', async () => {
  assert.equal(hasOwnScript('daily-quiz.html'), false);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await visit('daily-quiz.html', {
    today: '2027-03-01T23:30-03:00',
    timezoneId: 'America/Sao_Paulo',
    permissions,
  });
  const inTokyo = await visit('daily-quiz.html', {
    today: '2027-03-01T08:00+09:00',
    timezoneId: 'Asia/Tokyo',
  });
  const tomorrow = await visit('daily-quiz.html', {
    today: '2027-03-02T00:30-03:00',
    timezoneId: 'America/Sao_Paulo',
  });
  const first = await solveColor(page);
  assert.equal(await solveColor(inTokyo), first);
  assert.notEqual(await solveColor(tomorrow), first);

  await page.bringToFront();
  for (let round = 2; round <= 5; round++) {
    await page.getByRole('button', { name: 'Next colour' }).click();
    if (round === 3) await page.reload();
    await solveColor(page);
  }
  await page.getByRole('button', { name: 'Copy result' }).click();
  await page.getByRole('button', { name: 'Copied!' }).waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    'Daily colours · 2027-03-01\nWon 5 of 5 rounds\n🟩🟩🟩🟩🟩',
  );
});

it('the iframe example hears its game end', async () => {
  const page = await visit('iframe/index.html');
  const frame = page.frameLocator('iframe');
  for (let round = 1; round <= 3; round++) {
    await solveColor(frame);
    if (round < 3) await frame.getByRole('button', { name: 'Next colour' }).click();
  }
  await frame.locator('#summary').waitFor();
  await page.getByText('win, score 9').waitFor();
});

it('the fifth game gets seeds, saving, events, themes and language from the base', async () => {
  const page = await visit('higher-lower/index.html', { today: '2027-03-01T12:00Z' });
  for (let round = 1; round <= 5; round++) {
    if (round > 1) await page.getByRole('button', { name: 'Next card' }).press('Enter');
    if (round === 3) await page.reload();
    await page.getByRole('button', { name: 'Higher' }).click();
  }
  const ends = await page.events('game-end');
  assert.deepEqual(
    ends.map(({ game, round, final }) => [game, round, final]),
    [3, 4, 5].map((round) => ['higher-lower', round, round === 5]),
  );
  assert.match(
    await page.locator('#summary').textContent(),
    /^Higher or Lower · 2027-03-01\nWon \d of 5 rounds/,
  );

  await page.addStyleTag({ url: '/dist/cdn/themes/paper.css' });
  await page.evaluate(() => (document.documentElement.lang = 'pt'));
  await page.getByRole('button', { name: 'Copiar resultado' }).waitFor();
  assert.equal(
    await page.locator('[part=base]').evaluate((base) => getComputedStyle(base).backgroundColor),
    'rgb(248, 241, 227)',
  );
});

it('the start page shows the four games and links to every example', async (test) => {
  const server = spawn(process.execPath, ['scripts/start.js'], {
    env: { ...process.env, PORT: '0' },
  });
  test.after(() => server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, 'data'));
  const page = await site.newPage();
  await page.goto(address);
  assert.equal(await page.locator('[part=base]').count(), 4);
  const links = await page.locator('nav a').evaluateAll((all) => all.map(({ href }) => href));
  assert.equal(links.length, 6);
  for (const link of links) {
    await page.goto(link);
    await (link.includes('iframe') ? page.frameLocator('iframe') : page)
      .locator('[part=base]')
      .waitFor();
  }
});
