import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { createPromotion } from '../../examples/shop/server.js';
import { stateOf, useSite } from '../support/page.js';

const PHONE = '11987654321';
const COUPON = /AURORA-[\dA-F]{6}/;

let promotion;
let draws;
/** Stands in for the promotion on the next request, to make the server misbehave. */
let mishap;

beforeEach(() => {
  draws = 0;
  mishap = undefined;
  // A roll of 0 wins the first prize.
  promotion = createPromotion({ roll: () => (draws++, 0) });
});

const site = useSite({
  handle(request, response) {
    if (!mishap || request.method !== 'POST') return promotion(request, response);
    mishap(request, response);
    return true;
  },
});

async function fillIn(page, phone = PHONE) {
  await page.getByLabel('Full name').fill('Ana Souza');
  await page.getByLabel('Mobile number').fill(phone);
}

async function signUp(page, phone) {
  await fillIn(page, phone);
  await page.getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Start playing' }).click();
}

async function visit() {
  const page = await site.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.clock.install();
  await page.goto(`${site.origin}/examples/shop/`);
  return page;
}

const spin = (page) => page.getByRole('button', { name: 'Spin', exact: true }).click();

async function heard(page, type) {
  await page.waitForFunction((only) => window.gameEvents.some((each) => each.type === only), type);
  return (await page.events(type))[0];
}

async function assertNothingLost(page) {
  const { credits, round, finished } = await stateOf(page, 'fortune-slots');
  assert.deepEqual({ credits, round, finished }, { credits: 1, round: 0, finished: false });
}

/** Lets the promotion decide a spin, but keeps its answer from the page. Gives that answer. */
const loseTheAnswer = () =>
  new Promise((resolve) => {
    const capture = { writeHead: () => capture, end: (body) => resolve(JSON.parse(body)) };
    mishap = (request) => promotion(request, capture);
  });

async function assertRetryWins(page, decided) {
  mishap = undefined;
  await spin(page);
  const { outcome, code } = await heard(page, 'game-end');
  assert.deepEqual([outcome, draws], ['win', 1]);
  if (decided) assert.equal(code, decided.code);
}

describe('the shop page', () => {
  it('asks for consent, gives a coupon, and still shows and copies it after a reload', async () => {
    const page = await visit();
    await fillIn(page);
    await page.getByRole('button', { name: 'Start playing' }).click();
    assert.equal((await stateOf(page, 'fortune-slots')).phase, 'register');
    await signUp(page);
    await spin(page);
    const { code, lines } = await heard(page, 'game-end');
    assert.match(code, COUPON);
    assert.equal(lines[0].symbol, 'coffee');

    await page.reload();
    await page.getByRole('button', { name: 'Copy code' }).click();
    await page.getByRole('button', { name: 'Copied!' }).waitFor();
    assert.equal(await page.locator('[part~=code]').textContent(), code);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code);
    assert.equal(await page.locator('fortune-slots').evaluate((game) => game.spin()), false);
  });

  it('sends a number that has played back to the form, where another can', async () => {
    const first = await visit();
    await signUp(first);
    await spin(first);
    await heard(first, 'game-move');

    const page = await visit();
    await signUp(page, '0 15 11 98765-4321');
    await spin(page);
    await page.locator('[part=status]').getByText('already had its spin').waitFor();
    assert.equal(await page.getByLabel('Mobile number').inputValue(), '0 15 11 98765-4321');
    await assertNothingLost(page);
    assert.deepEqual([await page.events('game-error'), draws], [[], 1]);

    await signUp(page, '21 98765-4321');
    await spin(page);
    assert.match((await heard(page, 'game-end')).code, COUPON);
  });

  it('gives the credit back when the server is slow, and then the same coupon', async () => {
    const page = await visit();
    const decided = loseTheAnswer();
    await signUp(page);
    await spin(page);
    await decided;
    await page.clock.fastForward(15_000);
    assert.match((await heard(page, 'game-error')).message, /15 seconds/);
    await assertNothingLost(page);
    await assertRetryWins(page, await decided);
  });

  it('gives the credit back after a reload in mid-spin, and then the same coupon', async () => {
    const page = await visit();
    const decided = loseTheAnswer();
    await signUp(page);
    await spin(page);
    await decided;
    await page.reload();
    await assertNothingLost(page);
    assert.deepEqual(await page.events('game-error'), []);
    await signUp(page);
    await assertRetryWins(page, await decided);
  });

  for (const [fault, misbehave] of Object.entries({
    'is down': (request) => request.socket.destroy(),
    'answers with an error': (_request, response) => response.writeHead(503).end(),
    'answers with a web page': (_request, response) => response.end('<h1>Hello</h1>'),
    'names an unknown prize': (_request, response) => response.end('{"win":true,"symbol":"car"}'),
  })) {
    it(`gives the credit back when the server ${fault}`, async () => {
      const page = await visit();
      mishap = misbehave;
      await signUp(page);
      await spin(page);
      assert.equal((await heard(page, 'game-error')).code, 'remote');
      await assertNothingLost(page);
      await assertRetryWins(page);
    });
  }
});

describe('the shop server', () => {
  const ENTRY = { spinId: 'first-spin', name: 'Ana Souza', phone: PHONE, consent: true };
  const send = (body) => fetch(`${site.origin}/examples/shop/spin`, { method: 'POST', body });
  const enter = async (changes) => (await send(JSON.stringify({ ...ENTRY, ...changes }))).json();

  it('names what is wrong with a request, and draws nothing for it', async () => {
    for (const change of [{ spinId: 7 }, { name: '' }, { phone: '123' }, { consent: 'no' }]) {
      assert.match((await enter(change)).error, new RegExp(`^${Object.keys(change)} must`));
    }
    assert.match((await enter({ padding: 'x'.repeat(3000) })).error, /at most 2000 bytes/);
    for (const body of ['{', 'null', '']) assert.equal((await send(body)).status, 400);
    assert.equal((await fetch(`${site.origin}/examples/shop/spin`)).status, 405);
    assert.equal(draws, 0);
  });

  it('draws once for a spin that is sent many times at once', async () => {
    const answers = await Promise.all(Array.from({ length: 8 }, () => enter()));
    assert.deepEqual([new Set(answers.map(({ code }) => code)).size, draws], [1, 1]);
    assert.deepEqual(Object.keys(await enter({ spinId: 'second-spin' })), ['refuse']);
  });

  it('gives each prize its chance out of 100', async () => {
    promotion = createPromotion({ roll: () => draws++ });
    const counts = {};
    for (let visitor = 100; visitor < 200; visitor++) {
      const entry = { spinId: `visitor-${visitor}`, phone: `11987654${visitor}` };
      const { symbol = 'nothing' } = await enter(entry);
      counts[symbol] = (counts[symbol] ?? 0) + 1;
    }
    assert.deepEqual(counts, { coffee: 30, croissant: 15, cake: 5, nothing: 50 });
  });
});
