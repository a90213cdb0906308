import assert from 'node:assert/strict';
import { it } from 'node:test';
import { useSite } from '../support/page.js';

const site = useSite();

it('the built colour game is played to a summary by reading the numbers and clicking', async () => {
  const page = await site.open('<color-guess rounds="2" seed="built"></color-guess>');
  for (const round of [1, 2]) {
    const wanted = `rgb${await page.locator('#rgb-color').textContent()}`;
    const balls = page.locator('.ball');
    const colors = await balls.evaluateAll((all) =>
      all.map((ball) => getComputedStyle(ball).backgroundColor),
    );
    await balls.nth(colors.indexOf(wanted)).click();
    if (round === 1) await page.getByRole('button', { name: 'Next colour' }).click();
  }
  assert.equal(await page.locator('#score').textContent(), '6');
  assert.equal(
    await page.locator('#summary').textContent(),
    'Guess the Colour\nWon 2 of 2 rounds\n🟩🟩',
  );
});

it('fetches the reader of an author’s colours only for a tag that has some', async () => {
  const head = '<script type="module" src="/dist/cdn/autoload.js"></script>';
  const page = await site.open('<color-guess persist></color-guess>', { head });
  const fetchedReader = () =>
    page.evaluate(() => performance.getEntries().some(({ name }) => name.includes('own-colors')));
  await page.locator('.ball').nth(5).waitFor();
  assert.equal(await fetchedReader(), false);

  await page.locator('color-guess').evaluate((game) => game.append('red, teal'));
  await page.getByRole('button', { name: '(teal)' }).waitFor();
  assert.equal(await page.locator('.ball').count(), 2);
});
