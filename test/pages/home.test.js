// The home page and the manual, as a static host serves them from a subpath. The release suite adds Storybook.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { GAMES, LANGUAGES, THEMES } from '../../scripts/lib/catalog.js';
import { writeSite, ZIPS } from '../../scripts/lib/site.js';
import { authorAt } from '../support/builder.js';
import { crawl } from '../support/crawl.js';
import { useSite } from '../support/page.js';
import { useStartPage } from '../support/start-page.js';

const SUBPATH = '/school/games/';
const folder = mkdtempSync(join(tmpdir(), 'fliperama-site-'));
writeSite(folder);
after(() => rmSync(folder, { recursive: true }));

const site = useSite({ folders: { [SUBPATH]: folder } });
const start = useStartPage();

async function openHome(options) {
  const page = await site.newPage({ reducedMotion: 'reduce', ...options });
  await page.goto(site.origin + SUBPATH);
  return page;
}

const valuesOf = (controls) => controls.evaluateAll((all) => all.map(({ value }) => value).sort());

for (const [name, home] of [
  ['the site, under a subpath', () => site.origin + SUBPATH],
  ['what npm start serves', () => start.address],
]) {
  it(`every link, anchor and picture works in ${name}, and they reach the zips and the whole manual`, async () => {
    const { broken, paths } = await crawl(home());
    assert.deepEqual(broken, []);
    const manual = readdirSync('docs')
      .filter((file) => file.endsWith('.md'))
      .map((file) => `docs/${file.replace(/md$/, 'html')}`);
    assert.deepEqual(
      [...ZIPS, ...manual, 'docs/images/builder.webp'].filter((path) => !paths.includes(path)),
      [],
    );
  });
}

it('the home has every game, and leads to a manual whose games play', async () => {
  const page = await openHome();
  for (const tag of GAMES) await page.locator(`${tag} [part=base]`).waitFor();
  await page.getByRole('link', { name: 'Manual' }).click();
  await page.getByRole('link', { name: 'Colour', exact: true }).click();
  await page.locator('color-guess .ball').first().click();
  assert.equal((await page.events('game-move')).length, 1);
});

it('a list pasted in the site’s builder becomes a link that another visitor plays', async () => {
  const page = await openHome({
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.getByRole('link', { name: 'Start with your list' }).click();
  const author = authorAt(page);
  await author.choose('Vocabulary');
  await author.paste('un\tone\ndeux\ttwo\ntrois\tthree\nquatre\tfour\n');
  await author.sees('Read 4 pairs');
  await author.goTo('Take away');
  const link = await author.copy('Copy the link');
  assert.ok(link.startsWith(site.origin + SUBPATH));

  const visitor = await site.newPage({ reducedMotion: 'reduce' });
  await visitor.goto(link);
  await visitor.locator('[data-game=quick-quiz]').click();
  await visitor.locator('[part~=choice]', { hasText: /two|deux/ }).click();
  await visitor.locator('[part~=choice-right]').waitFor();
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

async function assertFitsAndPassesAxe(page) {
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
}

it('the home and the manual fit a phone and a desktop, and axe finds nothing, in light or in dark', async () => {
  const page = await openHome();
  await page.locator('section > [data-game]').last().locator('[part=base]').waitFor();
  await assertFitsAndPassesAxe(page);
  for (const name of ['index', 'theming']) {
    await page.goto(`${site.origin}${SUBPATH}docs/${name}.html`);
    await assertFitsAndPassesAxe(page);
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
