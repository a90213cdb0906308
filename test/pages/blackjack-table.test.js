import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { beforeEach, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { stateOf, useSite } from '../support/page.js';

const AUTOLOAD = { head: '<script type="module" src="/dist/cdn/autoload.js"></script>' };

let extrasRequests, isDown;
beforeEach(() => {
  [extrasRequests, isDown] = [0, false];
});

const site = useSite({
  handle(request, response) {
    if (!request.url.includes('blackjack-extras.js')) return false;
    extrasRequests++;
    return isDown && Boolean(response.writeHead(503).end());
  },
});

// Playwright waits for a button that is marked as unavailable.
const choose = (page, name) => page.getByRole('button', { name, exact: true }).click();

it('the built table plays a classic round with no error, and without fetching the extras', async () => {
  const page = await site.newPage();
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  const body = '<blackjack-table stack="KH QS 5C 7D 4S JD"></blackjack-table>';
  await page.goto(
    site.publish('/classic.html', `<link rel="icon" href="/icon.svg">${AUTOLOAD.head}${body}`),
  );
  for (const name of ['Deal', 'Hit', 'Stand']) await choose(page, name);
  await page.getByText('You win!').waitFor();
  assert.deepEqual([extrasRequests, complaints], [0, []]);
});

it('in the built table cards slide in and the hole card turns, and then nothing moves', async () => {
  const page = await site.open('<blackjack-table stack="KH QS 9C JD"></blackjack-table>');
  const table = page.locator('blackjack-table');
  await table.evaluate(({ shadowRoot }) => {
    window.moved = new Set();
    shadowRoot.addEventListener('transitionrun', ({ target, propertyName }) =>
      window.moved.add(`${target.className} ${propertyName}`),
    );
  });
  for (const name of ['Deal', 'Stand']) await choose(page, name);
  await page.getByText('The computer wins!').waitFor();
  const moved = await page.evaluate(() => [...window.moved]);
  // Only a card that has just come fades in; those on the table merely shift.
  for (const motion of ['card opacity', 'card transform', 'front transform'])
    assert.ok(moved.includes(motion), motion);
  await table.evaluate(({ shadowRoot }) =>
    Promise.allSettled(shadowRoot.getAnimations().map(({ finished }) => finished)),
  );
  assert.equal(await table.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length), 0);
});

it('in forced colours, the hint button shows that it is pressed, and the best play stands out', async () => {
  const page = await site.open(
    '<blackjack-table coach auto-deal stack="KH 9S QC 8D"></blackjack-table>',
    { forcedColors: 'active' },
  );
  await choose(page, 'Hint');
  const marked = await page
    .getByRole('button')
    .evaluateAll((buttons) =>
      buttons
        .filter((button) => getComputedStyle(button).borderStyle !== 'solid')
        .map((button) => button.textContent.match(/\w+/)[0]),
    );
  assert.deepEqual(marked, ['Hint', 'Stand']);
});

it('a casino table whose rules fail to load says so, and deals after a retry', async () => {
  isDown = true;
  const page = await site.open(
    '<blackjack-table rules="casino" auto-deal stack="KH 9S QC 8D"></blackjack-table>',
    AUTOLOAD,
  );
  await page.getByText('Part of this table didn’t load.').waitFor();
  const errors = await page.events();
  assert.deepEqual(
    errors.map(({ type, code }) => [type, code]),
    [['game-error', 'remote']],
  );
  assert.equal(await page.locator('blackjack-table').evaluate((game) => game.deal()), false);

  isDown = false;
  await choose(page, 'Try again');
  await choose(page, 'Stand');
  await page.getByText('You win! +10 chips').waitFor();
  assert.equal((await page.events('game-start')).length, 1);
});

it('a coach that comes late, and fails at first, never costs the hand in play', async () => {
  const page = await site.open(
    '<blackjack-table auto-deal stack="2H 9S 3C 8D 4S"></blackjack-table>',
    AUTOLOAD,
  );
  await choose(page, 'Hit');
  isDown = true;
  await page.locator('blackjack-table').evaluate((game) => (game.coach = true));
  await page.getByRole('alert').waitFor();
  isDown = false;
  await choose(page, 'Try again');
  await choose(page, 'Hint');
  await page.getByText('Best play: Hit', { exact: true }).waitFor();
  assert.deepEqual((await stateOf(page, 'blackjack-table')).hands[0].cards, ['2H', '3C', '4S']);
});

it('a stored casino game resumes once its rules have loaded', async () => {
  const page = await site.open(
    '<blackjack-table rules="casino" persist stack="2H 9S 3C 8D 4S"></blackjack-table>',
    AUTOLOAD,
  );
  await choose(page, 'Deal for 10');
  await choose(page, 'Hit');
  const state = await stateOf(page, 'blackjack-table');
  await page.reload();
  await page.getByText('Your move.').waitFor();
  assert.deepEqual(await stateOf(page, 'blackjack-table'), state);
  assert.deepEqual(
    (await page.events()).map(({ type }) => type),
    ['state-change'],
  );
});

it('native prompts wait for the page to be parsed, then ask in a real dialog', async () => {
  const page = await site.newPage();
  await page.route('**/slow.js', (route) =>
    setTimeout(() => route.fulfill({ body: 'parsed = true' }), 1200),
  );
  const asked = page.waitForEvent('dialog');
  const script = '<script src="/dist/cdn/fliperama.js"></script>';
  const body = `<script>parsed = false; const ask = confirm.bind(window); confirm = (text) => ask(parsed + ' ' + text)</script>
    <blackjack-table prompts="native" rules="simple" rounds="1"></blackjack-table><script src="/slow.js"></script>`;
  await page.goto(site.publish('/native.html', script + body), { waitUntil: 'commit' });
  const dialog = await asked;
  assert.equal(dialog.message(), 'true Shall we start a new round?');
  await dialog.accept();
  await page.locator('#summary').waitFor();
});

it('the lesson opens from a file on its set hand, and is played to the end by the coach', async () => {
  const page = await site.newPage();
  await page.goto(pathToFileURL(resolve('examples/blackjack-lesson.html')).href);
  for (const name of ['Split', 'Double', 'Stand']) await choose(page, name);
  await page.getByText('You win! +30 chips').waitFor();
  assert.equal(await page.locator('[part="accuracy"]').textContent(), '100%');
  await choose(page, 'Deal this hand again');
  assert.deepEqual((await stateOf(page, 'blackjack-table')).hands[0].cards, ['8S', '8H']);
});
