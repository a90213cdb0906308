// What needs a mouse that drags, or a reader's preferences.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { useSite } from '../support/page.js';

const site = useSite();

const SLICES = Array.from({ length: 30 }, (_, index) => `<b>Pupil ${index}</b>`).join('');
const wheel = (duration) =>
  `<fortune-wheel seed="fair" duration="${duration}">${SLICES}</fortune-wheel>`;

/** Presses the wheel at the first of some bearings from its middle, and drags through the rest. */
async function drag(page, bearings) {
  const { x, y, width } = await page.locator('[part=rim]').boundingBox();
  for (const [index, bearing] of bearings.entries()) {
    const angle = (bearing * Math.PI) / 180;
    await page.mouse.move(
      x + width * (0.5 + 0.3 * Math.sin(angle)),
      y + width * (0.5 - 0.3 * Math.cos(angle)),
    );
    if (index === 0) await page.mouse.down();
  }
}

it('a tap, and a flick either way, spin the wheel to the same prize', async () => {
  const page = await site.open(wheel(40));
  const prizes = new Set();
  for (const bearings of [[90], [0, 40, 80, 120], [120, 80, 40, 0]]) {
    await drag(page, bearings);
    await page.mouse.up();
    prizes.add((await page.locator('.prize').textContent()).trim());
    await page.locator('fortune-wheel').evaluate((game) => game.restart());
  }
  assert.deepEqual([prizes.size, (await page.events('game-end')).length], [1, 3]);
});

it('the wheel follows a hand that doesn’t flick, and goes back without a spin', async () => {
  const page = await site.open(wheel(40));
  const disc = page.locator('[part=wheel]');
  await drag(page, [90, 120]);
  const turned = await disc.evaluate((each) => parseFloat(each.style.rotate));
  assert.ok(Math.abs(turned - 30) < 2, `${turned}`);
  // The hand rests for longer than a flick's speed is taken over.
  await page.waitForTimeout(200);
  await page.mouse.up();
  const rotation = await disc.evaluate(async (each) => {
    await Promise.all(each.getAnimations().map(({ finished }) => finished));
    return getComputedStyle(each).rotate;
  });
  assert.deepEqual([rotation, await page.events('game-move')], ['none', []]);
});

it('under reduced motion nothing moves in a spin, which still has its result', async () => {
  const page = await site.open(wheel(300), { reducedMotion: 'reduce' });
  const during = await page.locator('fortune-wheel').evaluate(async (game) => {
    game.spin();
    await game.updateComplete;
    return [game.state.phase, game.shadowRoot.getAnimations().length];
  });
  assert.deepEqual(during, ['spinning', 0]);
  assert.match(await page.locator('.prize').textContent(), /Pupil \d/);
});
