// The home page, as a static host serves it from a subpath. The release suite adds Storybook.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { GAMES, LANGUAGES, THEMES } from '../../scripts/lib/catalog.js';
import { copyPages } from '../../scripts/lib/site.js';
import { useSite } from '../support/page.js';

const SUBPATH = '/school/games/';
const folder = mkdtempSync(join(tmpdir(), 'fliperama-site-'));
copyPages(folder);
after(() => rmSync(folder, { recursive: true }));

const site = useSite({ folders: { [SUBPATH]: folder } });

async function openHome(options) {
  const page = await site.newPage({ reducedMotion: 'reduce', ...options });
  await page.goto(site.origin + SUBPATH);
  return page;
}

const valuesOf = (controls) => controls.evaluateAll((all) => all.map(({ value }) => value).sort());

it('the home has every game, and each of its addresses leads to a file under the subpath', async () => {
  const page = await openHome();
  for (const tag of GAMES) await page.locator(`${tag} [part=base]`).waitFor();
  const paths = await page
    .locator(':is(a, link)[href], [src]')
    .evaluateAll((all) => all.map(({ href, src }) => new URL(href ?? src).pathname));
  const isThere = (path) => existsSync(join(folder, path.slice(SUBPATH.length)));
  assert.deepEqual(
    paths.filter((path) => !(path.startsWith(SUBPATH) && isThere(path))),
    [`${SUBPATH}storybook/index.html`],
  );
});

it('the home shows its games in every theme and language, and its two lines make a game', async () => {
  const page = await openHome({ permissions: ['clipboard-read', 'clipboard-write'] });
  assert.deepEqual(await valuesOf(page.locator('#look option')), [...LANGUAGES].sort());
  assert.deepEqual(await valuesOf(page.locator('#look input')), ['none', ...THEMES].sort());
  await page.getByLabel('Paper').check();
  await page.getByLabel('Language').selectOption('de');
  const base = page.locator('color-guess [part=base][lang=de]');
  assert.equal(
    await base.evaluate((each) => getComputedStyle(each).backgroundColor),
    'rgb(248, 241, 227)',
  );

  await page.getByRole('button', { name: 'Copy' }).click();
  await page.getByText('Copied').waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(code.split('\n').length, 2);
  await page.goto(site.publish(`${SUBPATH}dist/cdn/pasted.html`, code));
  await page.getByText('How many cards?').first().waitFor();
});

it('the home fits a phone and a desktop, and axe finds nothing, in light or in dark', async () => {
  const page = await openHome();
  await page.locator('section > [data-game]').last().locator('[part=base]').waitFor();
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  for (const [width, colorScheme] of [
    [320, 'light'],
    [1440, 'dark'],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
    });
    assert.deepEqual(found, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

it('the examples that need their server say so where it doesn’t run', async () => {
  const page = await openHome();
  for (const [name, fields] of [
    ['Shop promotion', ['Ana Lima', '11987654321']],
    ['Pop-up wheel', ['ana@example.com']],
  ]) {
    await page.goto(site.origin + SUBPATH);
    await page.getByRole('link', { name: new RegExp(`${name}.*only under npm start`) }).click();
    await page.getByRole('checkbox').check();
    for (const [index, text] of fields.entries())
      await page.getByRole('textbox').nth(index).fill(text);
    await page.keyboard.press('Enter');
    await page.locator('[part~=spin]').click();
    await page.locator('[part=status]').getByText('spins only with its server').waitFor();
  }
});
