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

/** Presses a button by key, after another key, so that it never counts as a repeated press. */
async function press(table, name) {
  const button = table.getByRole('button', { name, exact: true, disabled: false });
  await button.press('Shift');
  await button.press('Enter');
}

it('the built table plays a classic round with no error, and without fetching the extras', async () => {
  const page = await site.newPage();
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  const body = '<blackjack-table stack="KH QS 5C 7D 4S JD"></blackjack-table>';
  await page.goto(
    site.publish('/classic.html', `<link rel="icon" href="/icon.svg">${AUTOLOAD.head}${body}`),
  );
  for (const name of ['Deal', 'Hit', 'Stand']) await choose(page, name);
  await page.locator('[part=status]').getByText('You win!').waitFor();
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
  await page.locator('[part=status]').getByText('The computer wins!').waitFor();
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
  await page.locator('[part~="advised"]').waitFor();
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
  await page.locator('[part=status]').getByText('You win! +10 chips').waitFor();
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
  await page.locator('[part=status]').getByText('Your move.').waitFor();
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

it('the lesson opens from a file, and its hard hands are played to their review', async () => {
  const page = await site.newPage();
  await page.goto(pathToFileURL(resolve('examples/blackjack-lesson.html')).href);
  const lesson = page.locator('#hard-hands');
  const book = ['Hit', 'Hit', 'Hit', 'Double', 'Double', 'Stand', 'Split', 'Double'];
  for (const [index, play] of book.entries()) {
    if (index > 0) await press(lesson, 'Next hand');
    // This learner stands on soft 18 against a nine.
    await press(lesson, index === 2 ? 'Stand' : play);
  }
  await page.reload();
  const review = lesson.locator('[part="review"]');
  await review.getByText('Right in 7 of 8 decisions.').waitFor();
  assert.match(
    await review.getByRole('listitem').innerText(),
    /A·7 against 9[^]*You chose: Stand[^]*Best play: Hit[^]*standing wins only 35%/,
  );

  await press(lesson, 'New game');
  await review.waitFor({ state: 'detached' });
  assert.deepEqual((await stateOf(page, '#hard-hands')).coach, { decisions: 0, best: 0 });
});

it('the lesson’s open drill deals the kind chosen, and keeps its review over a reload', async () => {
  const page = await site.newPage();
  await page.goto(`${site.origin}/examples/blackjack-lesson.html`);
  const drill = page.locator('#open-drill');
  await page.getByRole('combobox').selectOption('soft');
  await press(drill, 'Start');
  const [hand] = (await stateOf(page, '#open-drill')).hands;
  assert.equal(hand.soft, true);
  await press(drill, 'Stand');
  await drill.getByRole('button', { name: 'Next hand' }).waitFor();
  const state = await stateOf(page, '#open-drill');

  await page.reload();
  assert.equal(await page.getByRole('combobox').inputValue(), 'soft');
  assert.deepEqual(await stateOf(page, '#open-drill'), state);
  await press(drill, 'Review');
  await drill
    .locator('[part="review"]')
    .getByText(`Right in ${state.coach.best} of 1 decision.`)
    .waitFor();
  assert.equal(await drill.getByRole('listitem').count(), 1 - state.coach.best);
});

it('under a strict policy, the autoloaded coach resumes a long drill and draws its chart', async () => {
  const page = await site.open(
    '<blackjack-table rules="casino" drill="all" persist></blackjack-table>',
    {
      ...AUTOLOAD,
      headers: {
        'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
      },
    },
  );
  const table = page.locator('blackjack-table');
  await table.getByRole('button', { name: 'Start' }).waitFor();
  const state = await table.evaluate((game) => {
    while (game.state.round < 40) game.deal() && game.hit();
    return game.state;
  });
  await page.reload();
  await press(table, 'Chart');
  await table.getByRole('table', { name: 'Pairs' }).waitFor();
  assert.deepEqual(await page.events(), [{ type: 'state-change', game: 'blackjack-table', state }]);
});
