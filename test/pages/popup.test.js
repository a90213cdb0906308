import assert from 'node:assert/strict';
import { it } from 'node:test';
import { htmlPage, useSite } from '../support/page.js';

const site = useSite();
const HEAD = `<link rel="stylesheet" href="/dist/cdn/reserve.css">
  <script type="module" src="/dist/cdn/autoload.js"></script>`;
const DAY = 86_400_000;

const shop = (attributes, around = '') => `<input aria-label="Search"><button>Buy</button>
  <div style="height: 300vh"></div><div ${around}><fl-popup ${attributes}>
    <fortune-wheel rounds="1" persist duration="0" cta-url="/sale">
      <span data-code="TEN">10% off</span><span data-code="TEN">10% off</span>
    </fortune-wheel>
  </fl-popup></div>`;

async function visit(body, { page, path = '/shop.html' } = {}) {
  if (!page) await (page = await site.newPage({ reducedMotion: 'reduce' })).clock.install();
  await page.goto(site.publish(path, htmlPage(body, HEAD)));
  await page.locator('fl-popup dialog').waitFor({ state: 'attached' });
  return page;
}

const opens = (page) => page.locator('[part~=spin]:focus').waitFor();
const isAwake = (page) => page.locator('fl-popup').evaluate((it) => it.hasAttribute('data-awake'));
const isOpen = (page) => page.locator('fl-popup').evaluate(({ open }) => open);

it('fetches its game only to open, gives the focus back, and is then quiet for a week', async () => {
  const page = await visit(shop('delay="600"'));
  await page.getByRole('button', { name: 'Buy' }).focus();
  const files = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  assert.doesNotMatch(files.join(), /fortune-wheel/);
  await page.clock.fastForward(600_000);
  await opens(page);
  await page.keyboard.press('Escape');
  await page.locator('button:focus', { hasText: 'Buy' }).waitFor();

  await page.clock.fastForward(6 * DAY);
  await visit(shop(''), { page, path: '/basket.html' });
  await page.clock.fastForward(5000);
  assert.equal(await isAwake(page), false);
  await page.clock.fastForward(DAY);
  await visit(shop('delay="0"'), { page });
  await opens(page);
});

it('leads back to the coupon from any page of the site', async () => {
  const body = shop('trigger="none" launcher="Spin to win"');
  const page = await visit(body);
  await page.getByRole('button', { name: 'Spin to win' }).click();
  await page.locator('[part~=spin]').click();
  assert.equal(await page.getByRole('link', { name: 'Shop now' }).getAttribute('href'), '/sale');
  await page.getByRole('button', { name: 'Close' }).click();
  assert.equal(await isOpen(page), false);

  await visit(body, { page, path: '/basket.html' });
  await page.getByRole('button', { name: 'Spin to win' }).click();
  assert.equal(await page.locator('[part=code]').textContent(), 'TEN');
});

it('waits for someone who is typing', async () => {
  const page = await visit(shop('delay="600"'));
  await page.getByLabel('Search').fill('fer');
  await page.clock.fastForward(600_000);
  await page.locator('fortune-wheel .base').waitFor({ state: 'attached' });
  await page.clock.runFor(10_000);
  assert.equal(await isOpen(page), false);
  await page.keyboard.press('Tab');
  await page.clock.runFor(3000);
  await opens(page);
});

for (const [trigger, act] of Object.entries({
  exit: (page) => page.mouse.move(300, -5),
  scroll: (page) => page.mouse.wheel(0, 1500),
})) {
  it(`opens on ${trigger}, and not by the clock`, async () => {
    const page = await visit(shop(`trigger="${trigger}"`));
    await page.mouse.move(300, 300);
    await page.clock.fastForward(60_000);
    assert.equal(await isAwake(page), false);
    await act(page);
    await opens(page);
  });
}

it('doesn’t block the page from a part of it that is hidden', async () => {
  const page = await visit(shop('trigger="none"', 'hidden'));
  await page.locator('fl-popup').evaluate((popup) => popup.show());
  await page.getByRole('button', { name: 'Buy' }).click();
  await page.locator('fl-popup:not([open])').waitFor({ state: 'attached' });
});

it('keeps its button in the window’s corner, also from a footer with a transform', async () => {
  const launcher = 'trigger="none" launcher="Spin to win"';
  const page = await visit(shop(launcher));
  const button = page.getByRole('button', { name: 'Spin to win' });
  const corner = await button.boundingBox();
  // Where it needn't be in the top layer, the page's own menus can cover it.
  assert.equal(await button.getAttribute('popover'), null);

  await visit(shop(launcher, 'style="transform: translateZ(0)"'), { page });
  assert.deepEqual(await button.boundingBox(), corner);
  await button.click();
  await opens(page);
  await page.keyboard.press('Escape');
  await page.locator('[part=launcher]:popover-open:focus').waitFor();
});
