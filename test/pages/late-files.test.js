// What a game does while a file that it fetches is late, and if it never comes.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { hurry, playRoundOf, SUPPORT } from '../support/in-page.js';
import { htmlPage, LATE, stateOf, useSite } from '../support/page.js';
import { markup, TAGS } from '../support/players.js';

const site = useSite({ folders: SUPPORT.folders });

const AUTOLOAD = '<script type="module" src="/dist/cdn/autoload.js"></script>';
const PRIZES = '<i data-code="TEN">10%</i><i data-weight="0">Nothing</i>';
const oneSpin = (extra) =>
  `<fortune-wheel rounds="1" duration="0" ${extra}>${PRIZES}</fortune-wheel>`;

const visit = (page, body, head = AUTOLOAD) =>
  page.goto(site.publish('/page.html', htmlPage(body, head)), { waitUntil: 'domcontentloaded' });
const buttons = (page) => page.locator('[part=base] button').allInnerTexts();

/** Keeps some files on their way, until the function that it gives is called. */
async function hold(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

/** A visitor who has had the one spin that is saved as `sale`. */
async function afterTheSpin() {
  const page = await site.newPage();
  await visit(page, oneSpin('persist="sale"'));
  await page.getByRole('button', { name: 'Spin' }).click();
  await page.locator('[part=code]').waitFor();
  return page;
}

it('the top-up is fetched when it is asked for, and again if that failed', async () => {
  const page = await site.open('<fortune-slots register="off"></fortune-slots>', {
    head: AUTOLOAD,
  });
  await page.route(/slots-extras/, (route) => route.abort());
  await page.locator('[part~=topup]').click();
  await page.waitForFunction(() => window.gameEvents.some(({ type }) => type === 'game-error'));
  assert.match((await page.events('game-error'))[0].message, /slots-extras\.js didn't load/);

  await page.unrouteAll();
  await page.locator('[part~=topup]').click();
  await page.getByRole('dialog').waitFor();
});

for (const tag of TAGS) {
  it(`<${tag}> is painted before it asks for the rest, and plays if that never comes`, async () => {
    const page = await site.newPage();
    const painted = [];
    await page.route(LATE, async (route) => {
      painted.push(await page.locator('[part=base] button').count());
      await route.abort();
    });
    await page.goto(site.publish('/offline.html', htmlPage(markup(tag), AUTOLOAD)));
    await page.waitForFunction(() => window.gameEvents.some(({ code }) => code === 'remote'));
    assert.ok(painted.length > 0 && painted.every(Boolean));
    await page.evaluate(hurry, 20);
    assert.equal((await playRoundOf(page.locator(tag))).round, 1);
    // The last move has asked again.
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
}

it('cards have names until the parrots come, which a press asks for again', async () => {
  const page = await site.newPage();
  await page.route(/parrots/, (route) => route.abort());
  const body = '<parrot-memory cards="4"></parrot-memory>';
  await page.goto(site.publish('/names.html', htmlPage(body, AUTOLOAD)));
  const card = page.locator('[part~=card]').first();
  await card.click();
  assert.match(await card.innerText(), /parrot/i);
  await page.unrouteAll();
  await page.getByRole('heading').click();
  await card.locator('.parrot').waitFor();
});

it('playing cards are text until the deck comes, which a press asks for again', async () => {
  const page = await site.newPage();
  await page.route(/deck/, (route) => route.abort());
  await visit(page, '<blackjack-table stack="9H 5C 8S 7D"></blackjack-table>');
  await page.getByRole('button', { name: 'Deal' }).click();
  const card = page.locator('[part=hand] [part=card]').first();
  assert.equal(await card.innerText(), '9♥');
  await page.unrouteAll();
  await page.getByRole('heading').click();
  await card.locator('svg').waitFor();
});

it('a coupon’s code is shown though its ticket never comes', async () => {
  const page = await site.newPage();
  await page.route(/coupons/, (route) => route.abort());
  const slices = '<i data-code="TEN">10%</i><i data-weight="0">Nothing</i>';
  const body = `<fortune-wheel duration="0">${slices}</fortune-wheel>`;
  await page.goto(site.publish('/coupon.html', htmlPage(body, AUTOLOAD)));
  await page.getByRole('button', { name: 'Spin' }).click();
  assert.equal(await page.locator('[part=code]').innerText(), 'TEN');
});

it('a form that didn’t arrive leaves a button, which fetches it', async () => {
  const page = await site.newPage();
  await page.route(/sign-up/, (route) => route.abort());
  const body = '<fortune-wheel ask="email"></fortune-wheel>';
  await page.goto(site.publish('/form.html', htmlPage(body, AUTOLOAD)));
  await page.waitForFunction(() => window.gameEvents.some(({ code }) => code === 'remote'));
  await page.unrouteAll();
  await page.locator('[part~=button]').press('Enter');
  await page.locator('input#email').waitFor();
});

it('a script that awaits the definition finds the saved game, the children and the form', async () => {
  const script = `<script type="module">
    await customElements.whenDefined('fortune-wheel');
    const wheel = document.querySelector('fortune-wheel');
    window.found = { round: wheel.state.round, slices: wheel.state.slices.length };
    window.found.signedUp = wheel.signUp({ email: 'a@example.com' });
    wheel.spin();
  </script>`;
  const body = `<fortune-wheel persist ask="email" duration="0"><i>A</i><i>B</i></fortune-wheel>`;
  const page = await site.open(body + script, { head: AUTOLOAD });
  const found = async () => (await page.waitForFunction(() => window.found)).jsonValue();
  assert.deepEqual(await found(), { round: 0, slices: 2, signedUp: true });
  await page.reload();
  assert.equal((await found()).round, 1);
});

it('a game whose saving didn’t arrive gives no second spin, and a button fetches it', async () => {
  const page = await afterTheSpin();
  await page.route(/saving/, (route) => route.abort());
  await page.reload();
  await page.locator('[part=base] button').first().waitFor();
  assert.deepEqual(await buttons(page), ['Load the game again']);
  assert.equal(await page.locator('fortune-wheel').evaluate((wheel) => wheel.spin()), false);
  assert.equal((await page.events('game-error')).length, 1);

  await page.unrouteAll();
  await page.getByRole('button').press('Enter');
  assert.equal(await page.locator('[part=code]').innerText(), 'TEN');
});

it('a game that is given `persist` by a script offers no move until its saved game is here', async () => {
  const page = await afterTheSpin();
  const release = await hold(page, /saving/);
  await visit(page, oneSpin(''));
  await page.getByRole('button', { name: 'Spin' }).waitFor();
  const round = page.locator('fortune-wheel').evaluate(async (wheel) => {
    wheel.persist = 'sale';
    await wheel.updateComplete;
    return wheel.state.round;
  });
  await page.waitForFunction(() => document.querySelector('fortune-wheel').persist);
  assert.deepEqual(await buttons(page), []);
  release();
  assert.equal(await round, 1);
});

it('a game that is given `persist` during play is kept, and saved', async () => {
  const page = await site.newPage();
  await visit(page, oneSpin(''));
  await page.getByRole('button', { name: 'Spin' }).click();
  await page.locator('fortune-wheel').evaluate((wheel) => {
    wheel.persist = 'sale';
    return wheel.updateComplete;
  });
  assert.equal(await page.locator('[part=code]').innerText(), 'TEN');
  await visit(page, oneSpin('persist="sale"'));
  assert.equal(await page.locator('[part=code]').innerText(), 'TEN');
});

it('no server is asked for a spin that the game isn’t ready to keep', async () => {
  const page = await site.newPage();
  await hold(page, /saving/);
  await visit(page, '<fortune-wheel></fortune-wheel>');
  await page.getByRole('button', { name: 'Spin' }).waitFor();
  const isSpun = await page.evaluate(() => {
    const wheel = document.createElement('fortune-wheel');
    Object.assign(wheel, { persist: 'sale', resolveSpin: () => new Promise(() => {}) });
    return document.body.appendChild(wheel).spin();
  });
  assert.equal(isSpun, false);
});

for (const [what, extra, file, whole] of [
  ['its form', 'ask="email">', /sign-up/, 'input#email'],
  ['its list', '><i>Ana</i><i>Rui</i>', /children/, 'text=Spin'],
]) {
  it(`a tag that is added after the definition shows nothing in place of ${what}`, async () => {
    const page = await site.newPage();
    const release = await hold(page, file);
    await visit(page, '', '<script type="module" src="/dist/cdn/fortune-wheel.js"></script>');
    await page.evaluate((html) => (document.body.innerHTML = html), `<fortune-wheel ${extra}`);
    assert.equal(await page.locator('[part=base]').innerText(), '');
    release();
    await page.locator(whole).first().waitFor();
  });
}

it('a double click counts once before the guards are here', async () => {
  const page = await site.newPage();
  await hold(page, /guards/);
  await visit(page, '<fortune-wheel duration="0"></fortune-wheel>');
  await page.getByRole('button', { name: 'Spin' }).dblclick({ delay: 50 });
  assert.equal((await stateOf(page, 'fortune-wheel')).round, 1);
});
