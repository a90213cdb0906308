import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { createPopUp } from '../../examples/pop-up/server.js';
import { stateOf, useSite } from '../support/page.js';

let popUp;
let draws;
let now;
/** Stands in for the server, to make it misbehave. */
let mishap;

beforeEach(() => {
  [draws, now, mishap] = [0, Date.parse('2027-03-01T14:58Z'), undefined];
  // A roll of 0 wins the first prize.
  popUp = createPopUp({ roll: () => (draws++, 0), now: () => now });
});

const site = useSite({
  handle(request, response) {
    if (!mishap || request.method !== 'POST') return popUp(request, response);
    mishap(request, response);
    return true;
  },
});

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function visit() {
  const page = await site.newPage({
    permissions: ['clipboard-read', 'clipboard-write'],
    timezoneId: 'Asia/Tokyo',
  });
  await page.clock.install({ time: now });
  await page.goto(`${site.origin}/examples/pop-up/`);
  await page.locator('fl-popup:defined').waitFor({ state: 'attached' });
  await page.clock.fastForward(2000);
  return page;
}

async function play(page, email = 'ana@example.com') {
  await page.getByLabel('E-mail').fill(email);
  await page.getByRole('checkbox').check();
  await press(page, 'Start playing');
  await press(page, 'Spin');
}

async function heard(page, type) {
  await page.waitForFunction((only) => window.gameEvents.some((each) => each.type === only), type);
  return (await page.events(type))[0];
}

async function result(page) {
  await heard(page, 'game-move');
  await page.clock.fastForward(5000);
  return heard(page, 'game-end');
}

async function assertRetryWins(page) {
  assert.equal((await heard(page, 'game-error')).code, 'remote');
  const { phase, prize, round } = await stateOf(page, 'fortune-wheel');
  assert.deepEqual([phase, prize, round], ['idle', null, 0]);
  mishap = undefined;
  await press(page, 'Spin');
  assert.deepEqual([(await result(page)).prize, draws], ['ten', 1]);
}

describe('the pop-up', () => {
  it('gives a coupon for an e-mail and consent, copies it alone, and has it after a reload', async () => {
    const page = await visit();
    await play(page);
    const { code } = await result(page);
    assert.match(code, /^FERN-[\dA-F]{6}$/);
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'hidden' });

    await page.reload();
    await press(page, 'Spin for a discount');
    await press(page, 'Copy code');
    await page.getByRole('button', { name: 'Copied!' }).waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), code);
    assert.equal(await page.locator('fortune-wheel').evaluate((game) => game.spin()), false);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /ana@/);
  });

  it('sends an address that has played today back to the form', async () => {
    const first = await visit();
    await play(first);
    await heard(first, 'game-move');

    const page = await visit();
    await play(page, 'ANA@example.com');
    await page.locator('[part=status]').getByText('has had its spin today').waitFor();
    assert.deepEqual([(await stateOf(page, 'fortune-wheel')).phase, draws], ['register', 1]);
  });

  it('gives a new spin at the visitor’s midnight, and keeps yesterday’s coupon', async () => {
    const page = await visit();
    await play(page);
    const { code } = await result(page);
    await page.getByText(/ [12] min/).waitFor();

    now += 180_000;
    await page.clock.setSystemTime(now);
    await page.reload();
    await press(page, 'Spin for a discount');
    await play(page);
    assert.notEqual((await result(page)).code, code);
    await page.getByTitle('Earlier coupons').click();
    assert.match(
      await page.locator('[part=coupon]', { hasText: code }).innerText(),
      /Mar 1, 2027 · 10% off/,
    );
  });

  it('opens with the focus on the first field', async () => {
    const page = await visit();
    await page.locator('#email:focus').waitFor();
  });

  it('gives up on a slow server, whose one draw the next try then gets', async () => {
    const page = await visit();
    const decided = new Promise((resolve) => {
      const nowhere = { writeHead: () => nowhere, end: resolve };
      mishap = (request) => popUp(request, nowhere);
    });
    await play(page);
    await decided;
    assert.equal((await stateOf(page, 'fortune-wheel')).phase, 'spinning');
    await page.clock.fastForward(15_000);
    await assertRetryWins(page);
  });

  for (const [fault, misbehave] of Object.entries({
    'is down': (request) => request.socket.destroy(),
    'answers with a web page': (_request, response) => response.end('<h1>Hello</h1>'),
    'names an unknown prize': (_request, response) => response.end('{"prize":"car"}'),
  })) {
    it(`keeps the spin when the server ${fault}`, async () => {
      const page = await visit();
      mishap = misbehave;
      await play(page);
      await assertRetryWins(page);
    });
  }

  it('draws each slice as wide as the chance that the server gives it', async () => {
    popUp = createPopUp({ roll: () => draws++, now: () => now });
    const chances = {};
    for (let visitor = 0; visitor < 100; visitor++) {
      const entry = {
        spinId: `visitor-${visitor}`,
        day: '2027-03-01',
        email: `${visitor}@example.com`,
        fields: { consent: 'yes' },
      };
      const response = await fetch(`${site.origin}/examples/pop-up/spin`, {
        method: 'POST',
        body: JSON.stringify(entry),
      });
      const { prize } = await response.json();
      chances[prize] = (chances[prize] ?? 0) + 1;
    }
    const page = await visit();
    await page.getByLabel('E-mail').waitFor();
    const weights = {};
    for (const { id, weight } of await page
      .locator('fortune-wheel')
      .evaluate((game) => game.faces)) {
      weights[id] = (weights[id] ?? 0) + weight;
    }
    assert.deepEqual(weights, chances);
  });
});
