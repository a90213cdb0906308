import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { GAMES } from '../../scripts/lib/catalog.js';
import { scenesOf } from '../support/in-page.js';
import { useSite } from '../support/page.js';

execSync('npm run build:storybook', { stdio: 'pipe' });

const site = useSite({ folders: { '/storybook/': 'storybook-static' } });
const entries = Object.values(
  JSON.parse(readFileSync('storybook-static/index.json', 'utf8')).entries,
);

const CONTENT = {
  docs: '.sbdocs-content h1',
  story: '[part=base], fl-playing-card, fl-flip-card, fl-fireworks',
};

async function open(query) {
  const page = await site.newPage();
  const errors = [];
  page.on('console', (message) => {
    const isComplaint = message.type() === 'error' || /^<[a-z-]+> /.test(message.text());
    if (isComplaint && !message.location().url.endsWith('favicon.ico')) errors.push(message.text());
  });
  await page.goto(`${site.origin}/storybook/${query}`);
  return { page, errors };
}

for (const { id, type } of entries) {
  it(`the ${type} ${id} opens with no error`, async () => {
    const { page, errors } = await open(`iframe.html?id=${id}&viewMode=${type}`);
    await page.locator(CONTENT[type]).first().waitFor();
    assert.equal(await page.locator('body.sb-show-errordisplay').count(), 0);
    const links = await page
      .locator('a[href*="path=/docs/"]')
      .evaluateAll((all) => all.map(({ href }) => /\/docs\/([\w-]+)/.exec(href)[1]));
    assert.deepEqual(
      [errors, links.filter((link) => !entries.some((entry) => entry.id === link))],
      [[], []],
    );
  });
}

it('every scene has its story', async () => {
  for (const tag of GAMES) {
    const stories = entries.filter(
      ({ title, type }) => title === `Games/${tag}` && type === 'story',
    );
    assert.deepEqual(
      stories.map(({ exportName }) => exportName),
      (await scenesOf(tag)).map(([name]) => name),
    );
  }
});

it('the controls, the toolbar and the actions panel reach a game', async () => {
  const story =
    'path=/story/games-color-guess--question&args=choices:3&globals=lang:pt-BR;theme:high-contrast;scheme:dark';
  const { page } = await open(`index.html?${story}`);
  await page.setViewportSize({ width: 1280, height: 1200 });
  const canvas = page.frameLocator('#storybook-preview-iframe');
  await canvas.getByText('Escolha uma cor').waitFor();
  assert.equal(await canvas.locator('.ball').count(), 3);
  assert.equal(
    await canvas.locator('[part=base]').evaluate((base) => getComputedStyle(base).backgroundColor),
    'rgb(0, 0, 0)',
  );
  await page.getByRole('tab', { name: /^Actions/ }).click();
  await canvas.locator('.ball').first().click();
  await page.getByText('game-move').first().waitFor();
});
