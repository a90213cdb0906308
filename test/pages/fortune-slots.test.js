import assert from 'node:assert/strict';
import { it } from 'node:test';
import { htmlPage, stateOf, useSite } from '../support/page.js';

const site = useSite();

// This seed's first spin has three diamonds on a diagonal.
const WINS = 'seed="lucky-275"';
const PHONE = '11987654321';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const slotsState = (page) => stateOf(page, 'fortune-slots');
const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

async function register(page) {
  await page.getByLabel('Full name').fill('Ana Souza');
  await page.getByLabel('Mobile number').fill(PHONE);
  await press(page, 'Start playing');
}

it('the built machine is played from its form to a win and a top-up, under a strict policy', async () => {
  const page = await site.open(`<fortune-slots ${WINS}></fortune-slots>`, {
    headers: {
      'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
    },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const complaints = [];
  page.on('console', (message) => complaints.push(message.text()));
  await page.reload();
  await register(page);
  await press(page, 'Spin');
  await page.locator('[part=status]').getByText('You won 50 credits!').waitFor();

  await press(page, 'Top up credits');
  await press(page, 'Copy code');
  await page.getByText('Copied!').waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /NOT-PAYABLE/);
  await press(page, '+100 credits');
  await press(page, 'Close');
  assert.equal(await page.locator('[part=credits]').textContent(), '159');
  assert.deepEqual(complaints, []);
});

it('a reload in mid-spin keeps the win and the name, and the number is never stored', async () => {
  const page = await site.open(`<fortune-slots persist ${WINS}></fortune-slots>`);
  await register(page);
  assert.doesNotMatch(await stored(page), /Ana/);
  await press(page, 'Spin');
  await page.reload();
  await page.getByText('Welcome, Ana Souza!').first().waitFor();
  assert.equal((await slotsState(page)).credits, 59);
  assert.deepEqual(
    (await page.events()).map(({ type }) => type),
    ['state-change'],
  );
  assert.doesNotMatch(await stored(page), /98765/);
});

it("the number in a form's value stays out of the browser's session history", async () => {
  const page = await site.open(
    `<form><nosy-slots name="spin"></nosy-slots></form><script>
      window.restored = [];
      customElements.define('nosy-slots', class extends Fliperama.FortuneSlots {
        formStateRestoreCallback(state) { restored.push(state) }
      });
    </script>`,
    { headers: { 'cache-control': 'no-store' } },
  );
  await register(page);
  await press(page, 'Spin');
  await page.waitForFunction(() => new FormData(document.forms[0]).get('spin')?.includes('98765'));
  await page.goto(site.publish('/elsewhere.html', htmlPage('')));
  await page.goBack();
  await page.getByLabel('Full name').waitFor();
  assert.doesNotMatch(await page.evaluate(() => window.restored.join()), /98765/);
});

it('the top-up breaks no word on the narrowest screen', async () => {
  const page = await site.open(
    '<fortune-slots register="off" lang="pt-BR" style="font-family: Inter, Arial"></fortune-slots>',
    {
      viewport: { width: 280, height: 640 },
    },
  );
  await press(page, 'Recarregar Créditos');
  const pieces = await page.getByText('+100 créditos').evaluate((button) => {
    const label = [...button.childNodes].find(({ data }) => data.includes('créditos'));
    const word = new Range();
    word.setStart(label, '+100 '.length);
    word.setEnd(label, label.length);
    return [...word.getClientRects()].filter(({ width }) => width > 0).length;
  });
  assert.equal(pieces, 1);
});

it('the form works in a sandboxed frame, where forms may not be submitted', async () => {
  const inner = site.publish('/inner.html', htmlPage('<fortune-slots></fortune-slots>'));
  const page = await site.open(
    `<iframe sandbox="allow-scripts" src="${inner}" width="400" height="640"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await frame.getByLabel('Full name').fill('Ana Souza');
  await frame.getByLabel('Mobile number').fill(PHONE);
  await frame.getByLabel('Mobile number').press('Enter');
  assert.equal(await frame.locator('[part=greeting]').textContent(), 'Welcome, Ana Souza!');
});

it('a win comes to rest, and with reduced motion never moves', async () => {
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const page = await site.open(`<fortune-slots register="off" ${WINS}></fortune-slots>`, {
      reducedMotion,
    });
    const movedAtTheWin = await page.locator('fortune-slots').evaluate(async (game) => {
      window.isMoving = () =>
        game.shadowRoot.getAnimations().length + game.shadowRoot.querySelector('canvas').width > 0;
      game.spin();
      await new Promise((resolve) => game.addEventListener('game-end', resolve));
      await game.updateComplete;
      return window.isMoving();
    });
    assert.equal(movedAtTheWin, reducedMotion !== 'reduce');
    await page.waitForFunction(() => !window.isMoving());
  }
});

it('a symbol whose picture fails shows its text, and is reported once', async () => {
  const page = await site.open(`<fortune-slots register="off">
    <img src="/missing.png" alt="Mango"><span>Lime</span>
  </fortune-slots>`);
  await page.locator('[part=reel]', { hasText: 'Mango' }).first().waitFor();
  assert.deepEqual(
    (await page.events('game-error')).map(({ code }) => code),
    ['content'],
  );
});
