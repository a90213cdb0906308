import assert from 'node:assert/strict';
import { it } from 'node:test';
import { freePort } from '../../scripts/lib/static-server.js';
import { stateOf, useSite } from '../support/page.js';
import { OPEN, useReceiver } from '../support/receiver.js';
import { until } from '../support/waiting.js';

const site = useSite();
const receiver = useReceiver();
const ANA = { email: 'ana+1@example.com', consent: 'yes' };

async function fillIn({
  address = receiver.address,
  extra = '',
  tag = 'fortune-wheel',
  children = '',
} = {}) {
  const page = await site.open(
    `<${tag} id="game" ask="email" consent="Send me offers." persist send-to="${address}" ${extra}>${children}</${tag}>`,
    {
      head: '<script type="module" src="/dist/cdn/autoload.js"></script>',
      reducedMotion: 'reduce',
    },
  );
  await page.getByLabel('E-mail').fill(ANA.email);
  await page.getByLabel('Send me offers.').check();
  return page;
}

const submit = (page) => page.getByRole('button', { name: 'Start playing' }).click({ force: true });
const maySpin = (page) => page.locator('[part~=spin]').waitFor();

async function assertHeld(page, words) {
  await page.locator('[part=status]', { hasText: words }).waitFor();
  assert.equal(await page.locator('#game').evaluate((game) => game.spin()), false);
  assert.equal(await page.getByLabel('E-mail').inputValue(), ANA.email);
  assert.deepEqual(await page.events('player-register'), []);
}

for (const [kind, answer] of Object.entries({
  'allows other origins': (response) => response.writeHead(200, OPEN).end(),
  'lets no other origin read its answer': (response) => response.end('Thanks'),
  'redirects to a page of thanks': (response) =>
    response.writeHead(303, { ...OPEN, location: '/thanks' }).end(),
})) {
  it(`a receiver that ${kind} has the details once, and nothing stores them`, async () => {
    receiver.answer = answer;
    const page = await fillIn();
    await page.getByRole('button', { name: 'Start playing' }).dblclick();
    await maySpin(page);
    await page.locator('#game').evaluate((game) => game.spin());
    assert.deepEqual(receiver.posts, [ANA]);
    assert.doesNotMatch(
      await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
      /ana/,
    );
  });
}

it('the slots send the author’s own fields too, under the names of send-as', async () => {
  const page = await fillIn({
    tag: 'fortune-slots',
    extra: 'send-as="email:fields[EMAIL], list:entry.123"',
    children: '<input slot="register" type="hidden" name="list" value="verão & sol">',
  });
  await submit(page);
  await maySpin(page);
  assert.deepEqual(receiver.posts, [
    { 'fields[EMAIL]': ANA.email, consent: 'yes', 'entry.123': 'verão & sol' },
  ]);
});

it('details that are given again after a reload aren’t sent again, but another’s are', async () => {
  const page = await fillIn();
  for (const email of [ANA.email, ANA.email, 'bob@example.com']) {
    await page.reload();
    await page.getByLabel('E-mail').fill(email);
    await page.getByLabel('Send me offers.').check();
    await submit(page);
    await maySpin(page);
  }
  assert.deepEqual(receiver.posts, [ANA, { ...ANA, email: 'bob@example.com' }]);
});

it('nothing is sent without consent', async () => {
  const page = await fillIn();
  await page.getByLabel('Send me offers.').uncheck();
  await submit(page);
  await page.locator('#consent:focus').check();
  await submit(page);
  await maySpin(page);
  assert.deepEqual(receiver.posts, [ANA]);
});

it('a refusal, and then being offline, are told and can be tried again', async () => {
  const accept = receiver.answer;
  receiver.answer = (response) => response.writeHead(422, OPEN).end();
  const page = await fillIn();
  await submit(page);
  await assertHeld(page, 'wasn’t accepted');
  assert.match((await page.events('game-error'))[0].message, /422/);

  receiver.answer = accept;
  await page.context().setOffline(true);
  await submit(page);
  await assertHeld(page, 'Check your connection');
  await page.context().setOffline(false);
  await submit(page);
  await maySpin(page);
  assert.deepEqual(receiver.posts, [ANA, ANA]);
});

it('with no receiver at the address, there is no spin', async () => {
  const page = await fillIn({ address: `http://127.0.0.1:${await freePort()}/form` });
  await submit(page);
  await assertHeld(page, 'wasn’t sent');
});

it('a receiver that hangs isn’t posted to again, and its late answer counts', async () => {
  const waiting = new Promise((resolve) => (receiver.answer = resolve));
  const page = await fillIn();
  await page.clock.install();
  await submit(page);
  const response = await waiting;
  await assertHeld(page, 'Sending…');
  await page.clock.fastForward(15_000);
  await assertHeld(page, 'no answer yet');
  await submit(page);
  await assertHeld(page, 'Sending…');
  response.writeHead(200, OPEN).end();
  await maySpin(page);
  assert.deepEqual(receiver.posts, [ANA]);
});

it('a game whose send-to is no address takes no details', async () => {
  const page = await site.open(
    '<fortune-wheel ask="email" send-to="shop@example.com"></fortune-wheel>',
  );
  await page.locator('[part=refusal]', { hasText: 'needs a whole address' }).waitFor();
  assert.equal((await stateOf(page, 'fortune-wheel')).phase, 'refused');
});

it('an embed takes no address to post to', async () => {
  const page = await site.newPage();
  const query = new URLSearchParams({
    game: 'fortune-wheel',
    ask: 'email',
    'send-to': receiver.address,
  });
  await page.goto(`${site.origin}/dist/cdn/embed.html?${query}`);
  await page.getByLabel('E-mail').fill(ANA.email);
  await submit(page);
  await maySpin(page);
  assert.deepEqual(receiver.posts, []);
});

it('a pupil’s result reaches the teacher’s receiver as plain fields', async () => {
  receiver.answer = (response) => response.end('Thanks');
  const page = await site.open(
    `<quick-quiz mode="type" hand-in send-to="${receiver.address}"><table>
      <tr><td>dog</td><td>perro</td></tr><tr><td>cat</td><td>gato</td></tr>
    </table></quick-quiz>`,
  );
  await page.locator('quick-quiz').evaluate((quiz) => {
    while (quiz.next() || quiz.answer('perro'));
  });
  await page.getByLabel('Your name').fill('Ana');
  await page.keyboard.press('Enter');
  const code = await page.locator('[part=result-code]').textContent();
  await until(() => receiver.posts.length);
  assert.deepEqual(receiver.posts, [{ name: 'Ana', grade: '0.5', missed: 'cat', code }]);
});
