// Each example, played to its end as its players would. The shop and the lesson have their own files.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { readResults } from '../../dist/rules.js';
import { fakeVoices } from '../support/fake-voices.js';
import { hurry } from '../support/in-page.js';
import { pairsIn } from '../support/memory-pairs.js';
import { stateOf, useSite } from '../support/page.js';
import { useStartPage } from '../support/start-page.js';

const site = useSite();
const start = useStartPage();

async function visit(path, { today, ...options } = {}) {
  const page = await site.newPage(options);
  if (today) await page.clock.setFixedTime(today);
  await start.follow(page, path);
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

it('the vocabulary lesson speaks its words and gives a code to hand in, with no script of its own', async () => {
  assert.equal(hasOwnScript('vocabulary/index.html'), false);
  const page = await visit('vocabulary/index.html', { reducedMotion: 'reduce' });
  await page.addInitScript(fakeVoices, ['en-GB', 'pt-BR']);
  await page.reload();
  await page.locator('[data-game=quick-quiz]').click();
  await page.locator('[part~=choice]').first().waitFor();
  const grade = await page.locator('study-set').evaluate(async ({ game }) => {
    while (!game.state.finished) {
      game.next();
      game.answer(0);
      await game.updateComplete;
    }
    return game.report.grade;
  });
  await page.waitForFunction(() => window.said.some((words) => words.startsWith('pt-BR: ')));
  assert.deepEqual(await page.events('game-error'), []);

  await page.locator('[part=back]').click();
  await page.reload();
  await page.getByLabel('Your name').fill('Ana');
  await page.keyboard.press('Enter');
  const [result] = readResults(await page.locator('[part=result-code]').textContent()).results;
  assert.deepEqual([result.name, result.outcomes.length], ['Ana', 6]);
  assert.equal(result.grade.toFixed(3), grade.toFixed(3));
});

it('the name picker picks every pupil once, resumes, and puts them back', async () => {
  const page = await visit('name-picker.html', { reducedMotion: 'reduce' });
  await page.evaluate(hurry, 200);
  const pupils = await page.locator('fortune-wheel > ul > li').allTextContents();
  for (let picked = 1; picked <= pupils.length; picked++) {
    await page.getByRole('button', { name: 'Spin' }).press('Enter');
    await page.waitForFunction(
      (round) => document.querySelector('fortune-wheel').result?.round === round,
      picked,
    );
  }
  const picks = (await page.events('game-end')).map(({ prize }) => prize);
  assert.deepEqual(picks.sort(), [...pupils].sort());

  await page.reload();
  await page.getByRole('button', { name: 'Put everyone back' }).click();
  assert.deepEqual((await stateOf(page, 'fortune-wheel')).slices, []);
  await page.getByRole('button', { name: 'Yes' }).click();
  assert.deepEqual((await stateOf(page, 'fortune-wheel')).slices, pupils);
});

it('the name picker takes the visitor’s own names as text, and keeps them and their turns', async () => {
  const page = await visit('name-picker.html', { reducedMotion: 'reduce' });
  await page.evaluate(hurry, 200);
  const namesLeft = async () => (await stateOf(page, 'fortune-wheel')).slices;
  const submit = async (text) => {
    await page.getByLabel('Type or paste').fill(text);
    await page.getByRole('button', { name: 'Put them on the wheel' }).click();
  };
  await page.getByText('Use your own names').click();
  await submit('Alone');
  assert.equal((await namesLeft()).length, 24);
  await submit('Ana\n\nLima,\tRui\n<b>Bo</b>\nAna\n');
  const names = ['Ana', 'Lima, Rui', '<b>Bo</b>', 'Ana (2)'];
  assert.deepEqual(await namesLeft(), names);

  await page.getByRole('button', { name: 'Spin' }).click();
  await page.waitForFunction(() => document.querySelector('fortune-wheel').result);
  const [{ prize }] = await page.events('game-end');
  await page.reload();
  await page.getByRole('button', { name: 'Spin' }).waitFor();
  assert.deepEqual(
    await namesLeft(),
    names.filter((name) => name !== prize),
  );

  await page.getByText('Use your own names').click();
  await submit('Eva, Max; Kim');
  assert.deepEqual(await namesLeft(), ['Eva', 'Max', 'Kim']);
});

it('the class example takes two teams through sixty words on a projector, to their review', async () => {
  assert.equal(hasOwnScript('class-teams.html'), false);
  const viewport = { width: 1920, height: 1080 };
  const page = await visit('class-teams.html', { viewport, reducedMotion: 'reduce' });
  await page.addInitScript(fakeVoices, ['en-GB', 'de-DE']);
  await page.addInitScript(hurry, 100);
  await page.reload();
  const game = page.locator('parrot-memory');
  assert.deepEqual(await game.boundingBox(), { x: 0, y: 0, ...viewport });

  const results = [];
  for (let round = 1; round <= 5; round++) {
    if (round > 1) await page.getByRole('button', { name: 'Next board' }).click();
    if (round === 3) {
      const before = await game.evaluate((element) => element.save());
      await page.reload();
      const after = await game.evaluate((element) => element.save());
      assert.deepEqual([after.seed, after.moves.length], [before.seed, before.moves.length]);
    }
    const pairs = pairsIn(await game.evaluate((element) => element.save()));
    // After an odd number of misses, the team that didn't begin clears the board.
    const [[a, partner], [b]] = pairs;
    for (const indexes of round === 1
      ? [
          [a, b],
          [b, a],
          [partner, b],
        ]
      : [[a, b]]) {
      for (const index of indexes) await page.locator('[part=card]').nth(index).click();
      await page.waitForFunction(() =>
        document.querySelector('parrot-memory').state.cards.every(({ status }) => status !== 'up'),
      );
    }
    await game.evaluate(
      (element, indexes) => indexes.forEach((at) => element.flip(at)),
      pairs.flat(),
    );
    results.push((await page.events('game-end')).at(-1));
  }

  assert.deepEqual(
    results.map(({ winners }) => winners),
    [[1], [0], [1], [0], [1]],
  );
  const { totals, report } = results.at(-1);
  assert.deepEqual(totals, [24, 36]);
  // The last result tells of the whole game, the first board's miss included.
  assert.equal(report.items.filter(({ outcome }) => outcome !== 'unseen').length, 60);
  assert.equal(report.items.find(({ id }) => id === results[0].hard[0]).outcome, 'wrong');
  await page.locator('[part=status]').getByText('Winner: Owls!').waitFor();
  const review = page.locator('[part~=review-pair]');
  assert.equal(new Set(await review.allInnerTexts()).size, 60);
  assert.ok((await review.first().innerText()).startsWith(results[0].hard[0]));
  assert.deepEqual(await page.events('game-error'), []);

  await page.reload();
  assert.equal(await page.locator('[part=figure]').textContent(), '24–36');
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
    `Daily colours · 2027-03-01\nWon 5 of 5 rounds\n🟩🟩🟩🟩🟩\n🔥 Day streak: 1\n${page.url()}`,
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

it('a game of one’s own gets seeds, saving, events, themes and language from the base', async () => {
  const page = await visit('higher-lower/index.html', { today: '2027-03-01T12:00Z' });
  await page.getByText('Aces are high').first().waitFor();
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

it('the shop’s server answers a spin', async () => {
  const page = await visit('shop/index.html');
  await page.getByLabel('Full name').fill('Ana Souza');
  await page.getByLabel('Mobile number').fill('11987654321');
  await page.getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Start playing' }).click();
  await page.getByRole('button', { name: 'Spin', exact: true }).click();
  await page.waitForFunction(() =>
    window.gameEvents.some(({ type }) => type === 'game-end' || type === 'game-error'),
  );
  assert.deepEqual(await page.events('game-error'), []);
  assert.match((await page.events('game-end'))[0].message, /^(You won|No luck)/);
});

it('the start page links to every example, and each shows its game with no file missing', async () => {
  const page = await site.newPage();
  const missing = [];
  page.on('response', (response) => {
    if (response.status() >= 400 && !response.url().endsWith('favicon.ico')) {
      missing.push(response.url());
    }
  });
  const examples = readdirSync('examples', { withFileTypes: true })
    .map((entry) => (entry.isDirectory() ? `${entry.name}/index.html` : entry.name))
    .filter((path) => path.endsWith('.html') && path !== 'index.html');
  assert.ok(examples.includes('shop/index.html'));
  for (const path of examples) {
    await start.follow(page, path);
    const scope = path.startsWith('iframe') ? page.frameLocator('iframe') : page;
    await scope.locator('[part=base]').first().waitFor();
  }
  assert.deepEqual(missing, []);
});

it('an example opens from its folder’s bare name', async () => {
  const page = await site.newPage();
  await page.goto(`${start.address}examples/shop`);
  assert.match(page.url(), /\/examples\/shop\/$/);
  await page.getByLabel('Full name').waitFor();
});
