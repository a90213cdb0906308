// Whatever the first release named is still there, and programs written against it still work.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { useSite } from '../support/page.js';
import { typeErrors } from './lib/declarations.js';
import { FIXTURES, readFixture } from './lib/fixtures.js';
import { publicNames } from './lib/public-names.js';

const site = useSite({ folders: { '/release/': FIXTURES } });

it('every public name of the first release is still there', async () => {
  const present = await publicNames('.', await site.open(''));
  const missing = Object.entries(readFixture('names')).flatMap(([list, names]) =>
    names.filter((name) => !present[list]?.includes(name)).map((name) => `${list}: ${name}`),
  );
  assert.deepEqual(missing, []);
});

it('TypeScript written against the first release still compiles', () => {
  assert.deepEqual(typeErrors('.', `${FIXTURES}/consumer.ts`), []);
});

it('the first release’s tutorial game still plays, resumes and has its own colours', async () => {
  const head = `
    <script type="importmap">{"imports": {"fliperama/classes": "/dist/cdn/classes.js"}}</script>
    <script type="module" src="/release/higher-lower.js"></script>`;
  const page = await site.open('<higher-lower seed="table" rounds="2" persist></higher-lower>', {
    head,
  });
  const press = (name) => page.getByRole('button', { name }).click();
  const backgroundOf = (locator) =>
    locator.evaluate((element) => getComputedStyle(element).backgroundColor);

  await press('Higher');
  assert.equal(
    await page
      .locator('fl-playing-card')
      .last()
      .evaluate(({ card }) => card),
    'QC',
  );
  assert.equal(await backgroundOf(page.locator('[part~=base]')), 'rgb(241, 236, 255)');

  await page.reload();
  await press('Next card');
  await press('Lower');
  assert.match(await page.locator('[part~=summary]').textContent(), /Higher or Lower/);
  assert.deepEqual(await page.events('game-end'), [
    { type: 'game-end', game: 'higher-lower', round: 2, outcome: 'tie', score: 1, final: true },
  ]);
});
