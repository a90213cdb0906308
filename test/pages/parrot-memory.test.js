import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { pairsIn } from '../support/memory-pairs.js';
import { htmlPage, stateOf, useSite } from '../support/page.js';

const site = useSite();
const TAG = 'parrot-memory';

const reaches = (page, phase) => page.waitForSelector(`${TAG}:state(${phase})`);

const pairsOf = async (page) => pairsIn(await page.locator(TAG).evaluate((game) => game.save()));

async function solve(page) {
  await reaches(page, 'playing');
  for (const index of (await pairsOf(page)).flat()) {
    await page.locator('[part=card]').nth(index).click();
  }
}

/** Opens a page that answers prompts in turn; `null`, or running out of answers, cancels one. */
async function openAnswering(body, answers) {
  const page = await site.newPage();
  const dialogs = [];
  page.on('dialog', (dialog) => {
    dialogs.push(`${dialog.type()}: ${dialog.message()}`);
    const answer = dialog.type() === 'prompt' ? answers.shift() : '';
    void (answer == null ? dialog.dismiss() : dialog.accept(answer));
  });
  await page.goto(site.publish('/native.html', htmlPage(body)));
  return { page, dialogs };
}

describe('the built memory game', () => {
  it('is played from a file, by clicks, from the question to the win', async (test) => {
    const folder = mkdtempSync(join(tmpdir(), 'memory-'));
    test.after(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'game.html');
    const script = pathToFileURL(resolve('dist/cdn/fliperama.js'));
    writeFileSync(file, `<!doctype html><script src="${script}"></script><${TAG}></${TAG}>`);

    const page = await site.newPage();
    await page.goto(pathToFileURL(file).href);
    await page.getByRole('button', { name: '6' }).click();
    await solve(page);
    await page.locator('[part=status]').getByText('You won in 6 moves!').waitFor();
  });

  it('shows a whole 14-card board on a 360 × 640 phone', async () => {
    const page = await site.open(`<${TAG} cards="14"></${TAG}>`, {
      viewport: { width: 360, height: 640 },
    });
    const game = await page.locator(TAG).boundingBox();
    const last = await page.locator('[part=card]').nth(13).boundingBox();
    assert.ok(game.y + game.height <= 640 && last.y + last.height < game.y + game.height);
    assert.ok(last.width >= 70);
  });

  it('resumes its clock, a wrong pair and a yes after a reload', async () => {
    const page = await site.open(`<${TAG} persist flip-delay="60000"></${TAG}>`);
    await page.getByRole('button', { name: '4', exact: true }).click();
    for (const [index] of await pairsOf(page)) await page.locator('[part=card]').nth(index).click();
    const flippedAt = (await stateOf(page, TAG)).seconds;
    await page.waitForFunction(
      ([tag, seconds]) => document.querySelector(tag).state.seconds > seconds,
      [TAG, flippedAt],
    );
    await page.reload();
    const record = await page.evaluate(() => JSON.parse(Object.values(localStorage)[0]));
    assert.ok(record.moves.at(-1).seconds > flippedAt);
    const { moves, cards } = await stateOf(page, TAG);
    assert.deepEqual([moves, cards], [2, Array(4).fill({ status: 'down', face: null })]);

    await solve(page);
    await page.getByRole('button', { name: 'yes' }).click();
    await page.reload();
    assert.equal((await stateOf(page, TAG)).phase, 'setup');
  });

  it('moves nothing under reduced motion', async () => {
    const page = await site.open(`<${TAG} cards="4"></${TAG}>`, { reducedMotion: 'reduce' });
    await solve(page);
    const running = await page.locator(TAG).evaluate((game) => game.shadowRoot.getAnimations());
    assert.deepEqual(running, []);
  });
});

describe('the memory game with native prompts', () => {
  const native = (attributes = '') => `<${TAG} prompts="native" lang="pt" ${attributes}></${TAG}>`;
  const COUNT = 'prompt: Com quantas cartas quer jogar? Digite um número par de 4 a 14.';
  const AGAIN = 'prompt: Jogar de novo? Digite sim ou não.';

  it('asks for the count until it is valid, and takes exactly sim or não', async () => {
    const counts = ['5', '2', '16', '', 'seis', '4.5', '4'];
    const replies = ['s', 'Sim', 'SIM', 'nao', 'yes', 'sim'];
    const { page, dialogs } = await openAnswering(native(), [...counts, ...replies, '6', 'não']);
    await solve(page);
    await page.waitForFunction(() => window.gameEvents.some(({ round }) => round === 2));
    await solve(page);
    await page.getByRole('button', { name: 'Jogar de novo' }).waitFor();

    assert.deepEqual(
      dialogs.map((text) => text.replace(/\d+ segundos?/, 'N segundos')),
      [
        ...counts.map(() => COUNT),
        'alert: Você ganhou em 4 jogadas! Levou N segundos.',
        ...replies.map(() => AGAIN),
        COUNT,
        'alert: Você ganhou em 6 jogadas! Levou N segundos.',
        AGAIN,
      ],
    );
    assert.equal((await stateOf(page, TAG)).phase, 'over');
  });

  it('asks inline once a prompt is cancelled', async () => {
    const { page, dialogs } = await openAnswering(native(), []);
    await page.getByRole('button', { name: '4', exact: true }).click();
    await solve(page);
    await page.getByRole('button', { name: 'sim' }).waitFor();
    assert.deepEqual([dialogs[0], dialogs[2], dialogs.length], [COUNT, AGAIN, 3]);
  });

  it('shows the last win of its rounds and asks no more', async () => {
    const { page, dialogs } = await openAnswering(native('cards="4" rounds="1"'), []);
    await Promise.all([page.waitForEvent('dialog'), solve(page)]);
    await page.waitForTimeout(500);
    assert.deepEqual(
      dialogs.map((text) => text.slice(0, 5)),
      ['alert'],
    );
  });

  it('opens no dialog while the page is parsed, or while it is out of the page', async () => {
    const page = await site.newPage();
    const dialogs = [];
    page.on('dialog', (dialog) => dialogs.push(dialog.type()) && dialog.accept('4'));
    const held = new Promise((resolve) => page.route('**/slow.js', resolve));
    const address = site.publish(
      '/slow.html',
      htmlPage(`${native()}<script src="slow.js"></script>`),
    );
    await page.goto(address, { waitUntil: 'commit' });
    await reaches(page, 'setup');
    await page.waitForTimeout(500);
    await page.evaluate((tag) => (window.game = document.querySelector(tag)).remove(), TAG);
    await (await held).fulfill({ contentType: 'text/javascript', body: '' });
    await page.waitForLoadState();
    await page.waitForTimeout(500);
    assert.deepEqual(dialogs, []);

    await page.evaluate(() => document.body.append(window.game));
    await reaches(page, 'playing');
    assert.deepEqual(dialogs, ['prompt']);
  });
});

describe('a deck under the autoloader', () => {
  const head = '<script type="module" src="/dist/cdn/autoload.js"></script>';
  const TABLE = '<table><tr><td>dog<td>cão<tr><td>2<sup>3</sup><td>8</table>';
  const extrasFetched = (page) =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => /[\w-]+-extras/.exec(name) ?? []),
    );

  it('costs the parrots nothing', async () => {
    const page = await site.open(`<${TAG} cards="4" numbered></${TAG}>`, { head });
    await solve(page);
    assert.deepEqual(await extrasFetched(page), []);
  });

  it('starts and saves no game until its table can be read', async () => {
    const page = await site.newPage();
    const held = new Promise((resolve) => page.route('**/*tables.js', resolve));
    const body = `<${TAG} cards="all" persist players="2">${TABLE}</${TAG}>`;
    await page.goto(site.publish('/held.html', htmlPage(body, head)), { waitUntil: 'commit' });
    await page.locator('[part=heading]').waitFor();
    assert.deepEqual(await page.events(), []);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
    assert.equal(await page.locator('[part=card]').count(), 0);

    await (await held).continue();
    await page.getByText('Your turn, Player 1').first().waitFor();
    await solve(page);
    await page.locator('[part=review] sup').waitFor();
    assert.equal((await page.events('game-start')).length, 1);
  });

  it('says so if the code that reads it is missing, and plays on without the rest', async () => {
    const page = await site.newPage();
    await page.route(/(tables|-extras)\.js/, (route) => route.abort());
    const body = `<${TAG}>${TABLE}</${TAG}><${TAG} id="plain" cards="4"><i>a</i><i>b</i></${TAG}>`;
    await page.goto(site.publish('/missing.html', htmlPage(body, head)));
    await page.locator('[part=refusal]').getByText("tables.js didn't load").waitFor();
    await page.locator('#plain [part=card]').first().click();
    await page.locator('#plain [part=card-face]').waitFor();
  });
});

it('a picture that hangs shows its name meanwhile', async () => {
  const page = await site.newPage();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.publish('/slow.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>');
  await page.route('**/slow.svg', (route) => released.then(() => route.continue()));
  const body = `<${TAG} cards="4"><img src="slow.svg" alt="Toucan"><i>cat</i></${TAG}>`;
  await page.goto(site.publish('/hanging.html', htmlPage(body)), { waitUntil: 'domcontentloaded' });
  await solve(page);
  const name = page.locator('[part=card]').getByText('Toucan').first();
  await name.waitFor();
  release();
  await name.waitFor({ state: 'detached' });
});
