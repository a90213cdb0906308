import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { GAMES, TAGS, TOKENS } from '../../scripts/lib/catalog.js';
import { scenesOf } from '../support/in-page.js';
import { htmlPage, paintLittle, stateOf, useSite } from '../support/page.js';

execSync('node scripts/site.js', { stdio: 'pipe' });

const SUBPATH = '/some/where/';
const site = useSite({ folders: { [SUBPATH]: 'site', '/cdn/': 'dist/cdn' } });
const entries = Object.values(
  JSON.parse(readFileSync('site/storybook/index.json', 'utf8')).entries,
);

const CONTENT = {
  docs: '.sbdocs-content h1',
  sheet: '#storybook-root :is(.sheet figure, game-anatomy .picture > button)',
  story:
    '#storybook-root :is(fl-playing-card, fl-flip-card, fl-fireworks), #storybook-root :is([part=base], [part=launcher])',
};

/** A sheet is a story about the design system, with no code to copy. */
const kindOf = ({ type, tags }) => (type === 'story' && tags.includes('sheet') ? 'sheet' : type);

const storybook = (query) => `${site.origin}${SUBPATH}storybook/${query}`;

async function open(query) {
  const page = await site.newPage();
  await page.goto(storybook(query));
  return page;
}

/** Starting Storybook and a browser's window takes far longer than a story, so the stories share two tabs. */
const shared = { errors: [] };

async function openSharedTabs() {
  const context = await site.browser.newContext({
    viewport: { width: 800, height: 800 },
    reducedMotion: 'reduce',
  });
  context.on('weberror', (failure) => shared.errors.push(failure.error().message));
  shared.canvas = await context.newPage();
  shared.plain = await context.newPage();
  await Promise.all([shared.canvas, shared.plain].map(paintLittle));
  shared.canvas.on('console', (message) => {
    const isComplaint = message.type() === 'error' || /^<[a-z-]+> /.test(message.text());
    if (isComplaint && !message.location().url.endsWith('favicon.ico')) {
      shared.errors.push(message.text());
    }
  });
}

/** Goes to a story as the sidebar does. Only other settings of the toolbar load Storybook again. */
async function show(entry, globals) {
  const { id, type } = entry;
  if (!shared.canvas) await openSharedTabs();
  const { canvas } = shared;
  shared.errors.length = 0;
  if (shared.globals === globals) {
    await canvas.evaluate(
      (selection) => {
        localStorage.clear();
        window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', selection);
      },
      { storyId: id, viewMode: type },
    );
  } else {
    // The sweeps run axe on every scene, so Storybook's panel needn't.
    const query = `id=${id}&viewMode=${type}&globals=a11y.manual:!true;${globals}`;
    await canvas.goto(storybook(`iframe.html?${query}`));
    shared.globals = globals;
  }
  await canvas.waitForFunction(
    ([event, wanted]) => window.__STORYBOOK_ADDONS_CHANNEL__?.last(event)?.[0] === wanted,
    [`${type}Rendered`, id],
  );
  await canvas.locator(CONTENT[kindOf(entry)]).filter({ visible: true }).first().waitFor();
  return canvas;
}

/** Some stories are there to show an author's content being refused. */
const isMeant = (id, error) =>
  /memory--refused|--unreadable/.test(id) && /^<[a-z-]+> \w+ was refused: /.test(error);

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
async function assertSameAsPasted(canvas, code, pasted) {
  await pasted.goto(site.publish('/cdn/pasted.html', htmlPage(code, '')));
  const [expected, actual] = await Promise.all(
    [canvas, pasted].map((scope) =>
      scope.locator(`:is(${TAGS.join()}):not(:is(${TAGS.join()}) *)`).evaluateAll(describeElements),
    ),
  );
  assert.ok(expected.length > 0);
  assert.deepEqual(actual, expected);
}

/** The code that the story has sent to the Code panel. */
async function codeOf(page, id) {
  const sent = await page.waitForFunction((wanted) => {
    const [snippet] =
      window.__STORYBOOK_ADDONS_CHANNEL__.last('storybook/docs/snippet-rendered') ?? [];
    return snippet?.id === wanted && snippet.source;
  }, id);
  return sent.jsonValue();
}

const TOOLBARS = [
  'lang:en',
  'lang:pt-BR;theme:candy',
  'lang:ja;scheme:dark',
  'lang:ar;theme:paper;scheme:dark',
];

for (const [turn, globals] of TOOLBARS.entries()) {
  for (const entry of entries.filter((_, index) => index % TOOLBARS.length === turn)) {
    const [id, type] = [entry.id, kindOf(entry)];
    const promise = type === 'story' ? ', and its code gives the same in a plain page' : '';
    it(`the ${type} ${id} opens with no error${promise}`, async () => {
      const page = await show(entry, globals);
      assert.equal(await page.locator('body.sb-show-errordisplay').count(), 0);
      const links = await page
        .locator('a[href*="path=/docs/"]')
        .evaluateAll((all) => all.map(({ href }) => /\/docs\/([\w-]+)/.exec(href)[1]));
      assert.deepEqual(
        links.filter((link) => !entries.some((each) => each.id === link)),
        [],
      );
      // A specimen is busy until it has found its part in its game.
      if (type === 'sheet')
        await page.waitForFunction(() => !document.querySelector('figure[aria-busy=true]'));
      if (type === 'story') await assertSameAsPasted(page, await codeOf(page, id), shared.plain);
      assert.deepEqual(
        shared.errors.filter((error) => !isMeant(id, error)),
        [],
      );
    });
  }
}

it('the site’s home leads to Storybook, from a subpath', async () => {
  await shared.canvas?.context().close();
  const page = await site.newPage();
  await page.goto(site.origin + SUBPATH);
  await page.getByRole('link', { name: 'Storybook' }).click();
  const picture = page.frameLocator('#storybook-preview-iframe').getByAltText(/side by side/);
  await picture.evaluate((image) => image.decode());
  assert.ok(page.url().startsWith(storybook('')));
});

it('every scene has its story', async () => {
  for (const tag of GAMES) {
    const stories = entries.filter(
      (entry) => entry.title === `Games/${tag}` && kindOf(entry) === 'story',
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
  const page = await open(`index.html?${story}`);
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
  const page = await open('index.html?path=/story/games-fortune-slots--coupon&globals=lang:pt-BR');
  await page.setViewportSize({ width: 1280, height: 1200 });
  await page.getByRole('tab', { name: 'Code' }).click();
  await page.getByRole('button', { name: /^Theme/ }).click();
  await page.getByRole('option', { name: 'candy' }).click();
  const code = await page.locator('pre', { hasText: 'themes/candy.css' }).first().innerText();
  const pasted = await site.newPage();
  await assertSameAsPasted(page.frameLocator('#storybook-preview-iframe'), code, pasted);
  await pasted.getByRole('button', { name: 'Girar', exact: true }).click();
  await pasted.getByText('GEM-2041').first().waitFor();
});

it('the Brand panel restyles a game in play, outlasts a reload, and gives CSS that does the same', async () => {
  const page = await site.newPage({
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const story = 'path=/story/games-color-guess--question&globals=a11y.manual:!true;theme:candy';
  await page.goto(storybook(`index.html?${story}`));
  const canvas = page.frameLocator('#storybook-preview-iframe');
  const field = (name) => page.getByLabel(name, { exact: true });
  const becomes = async (look) => {
    await canvas.locator('[part=base]').waitFor();
    await page.waitForFunction((wanted) => {
      const { contentDocument } = document.querySelector('#storybook-preview-iframe');
      const base = contentDocument
        .querySelector('color-guess')
        .shadowRoot.querySelector('[part=base]');
      const { backgroundColor, borderRadius } = getComputedStyle(base);
      return `${backgroundColor} ${borderRadius}` === wanted;
    }, look);
  };

  await canvas.locator('.ball').first().click();
  const played = await stateOf(canvas, 'color-guess');
  assert.equal(await page.getByRole('tab').first().textContent(), 'Brand');
  assert.equal(await page.locator('brand-panel label').count(), TOKENS.length);
  await page.getByRole('button', { name: 'Strict' }).click();
  await field('--fl-surface').fill('#123456');
  await field('--fl-space').fill('12');
  await page.getByText('Write a value such as 0.75em').waitFor();
  await field('Pick --fl-radius').press('End');
  await becomes('rgb(18, 52, 86) 48px');
  assert.deepEqual(await stateOf(canvas, 'color-guess'), played);

  await page.reload();
  await becomes('rgb(18, 52, 86) 48px');
  await page.getByRole('button', { name: 'Reset', exact: true }).click();
  await becomes('rgb(255, 233, 244) 33px');
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Copy the CSS' }).click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const css = await page.evaluate(() => navigator.clipboard.readText());
  assert.doesNotMatch(css, /--fl-space/);
  const theme = '<link rel="stylesheet" href="/cdn/themes/candy.css">';
  const pasted = await site.open(`<style>${css}</style>${theme}<color-guess></color-guess>`);
  const [{ look }] = await pasted.locator('color-guess').evaluateAll(describeElements);
  assert.deepEqual(look.slice(1, 3), ['rgb(18, 52, 86)', '48px']);
});

it('a game’s picture points at its parts, and follows the game as it is played', async () => {
  const page = await open('iframe.html?id=games-flash-cards--parts&globals=a11y.manual:!true');
  const label = (name) => page.locator('.picture > button').getByText(name, { exact: true });
  await label('good').hover();
  await page.getByText('flash-cards::part(good)').waitFor();
  const [outline, part] = await Promise.all(
    ['.picture > svg > rect', '[part~=good]'].map((each) => page.locator(each).boundingBox()),
  );
  for (const side of ['x', 'y', 'width', 'height'])
    assert.ok(Math.abs(outline[side] - part[side]) < 3);
  await page.locator('[part~=good]').click();
  await label('turn').waitFor();
  await page.locator('game-anatomy footer').getByText('good', { exact: true }).waitFor();
  await page.getByLabel('Scene').selectOption('Ending');
  await label('figure').waitFor();
});
