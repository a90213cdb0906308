import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { GAMES, TAGS } from '../../scripts/lib/catalog.js';
import { scenesOf } from '../support/in-page.js';
import { htmlPage, useSite } from '../support/page.js';

execSync('npm run build:storybook', { stdio: 'pipe' });

const site = useSite({ folders: { '/storybook/': 'storybook-static', '/site/': 'dist/cdn' } });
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
    // Some stories are there to show an author's content being refused.
    const isMeant = /memory--refused|--unreadable/.test(query);
    if (isMeant && /^<[a-z-]+> .*(nothing to pair with|weight)/.test(message.text())) return;
    const isComplaint = message.type() === 'error' || /^<[a-z-]+> /.test(message.text());
    if (isComplaint && !message.location().url.endsWith('favicon.ico')) errors.push(message.text());
  });
  await page.goto(`${site.origin}/storybook/${query}`);
  return { page, errors };
}

/** Runs in a page: how each element is set up and dressed, whatever has been played in it. */
async function describeElements(elements) {
  await Promise.all(elements.map((element) => element.updateComplete));
  return elements.map((element) => {
    const base = element.shadowRoot?.querySelector('[part=base]') ?? element;
    const { backgroundColor, borderRadius, colorScheme } = getComputedStyle(base);
    return {
      tag: element.localName,
      isDrawn: element.shadowRoot?.childElementCount > 0,
      attributes: [...element.attributes].map(({ name, value }) => `${name}=${value}`),
      children: element.textContent.replace(/\s+/g, ' '),
      properties: [typeof element.resolveSpin, element.messages, element.faces?.length],
      look: [base.lang, backgroundColor, borderRadius, colorScheme.replace('normal', 'light')],
    };
  });
}

/** Pastes code into a page that has nothing but a copy of dist/cdn beside it. */
async function paste(code) {
  const page = await site.newPage();
  await page.goto(site.publish('/site/pasted.html', htmlPage(code, '')));
  return page;
}

async function assertSameAsPasted(canvas, code) {
  const pasted = await paste(code);
  const [expected, actual] = await Promise.all(
    [canvas, pasted].map((scope) =>
      scope.locator(`:is(${TAGS.join()}):not(:is(${TAGS.join()}) *)`).evaluateAll(describeElements),
    ),
  );
  assert.ok(expected.length > 0);
  assert.deepEqual(actual, expected);
  return pasted;
}

/** The code that the story has sent to the Code panel. */
async function codeOf(page) {
  const sent = await page.waitForFunction(
    () => window.__STORYBOOK_ADDONS_CHANNEL__.last('storybook/docs/snippet-rendered')?.[0].source,
  );
  return sent.jsonValue();
}

const TOOLBARS = [
  '',
  'lang:pt-BR;theme:candy',
  'lang:ja;scheme:dark',
  'lang:ar;theme:paper;scheme:dark',
];

for (const [index, { id, type }] of entries.entries()) {
  const promise = type === 'story' ? ', and its code gives the same in a plain page' : '';
  it(`the ${type} ${id} opens with no error${promise}`, async () => {
    const globals = TOOLBARS[index % TOOLBARS.length];
    const { page, errors } = await open(`iframe.html?id=${id}&viewMode=${type}&globals=${globals}`);
    await page.locator(CONTENT[type]).first().waitFor();
    assert.equal(await page.locator('body.sb-show-errordisplay').count(), 0);
    const links = await page
      .locator('a[href*="path=/docs/"]')
      .evaluateAll((all) => all.map(({ href }) => /\/docs\/([\w-]+)/.exec(href)[1]));
    assert.deepEqual(
      [errors, links.filter((link) => !entries.some((entry) => entry.id === link))],
      [[], []],
    );
    if (type === 'story') await assertSameAsPasted(page, await codeOf(page));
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

it('the Code panel follows the toolbar, and the coupon’s code pays its coupon', async () => {
  const { page } = await open(
    'index.html?path=/story/games-fortune-slots--coupon&globals=lang:pt-BR',
  );
  await page.setViewportSize({ width: 1280, height: 1200 });
  await page.getByRole('tab', { name: 'Code' }).click();
  await page.getByRole('button', { name: /^Theme/ }).click();
  await page.getByRole('option', { name: 'candy' }).click();
  const code = await page.locator('pre', { hasText: 'themes/candy.css' }).first().innerText();
  const pasted = await assertSameAsPasted(page.frameLocator('#storybook-preview-iframe'), code);
  await pasted.getByRole('button', { name: 'Girar', exact: true }).click();
  await pasted.getByText('GEM-2041').first().waitFor();
});
