// Draws the pictures of the README and the guides from the built files.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { launchChromium } from './lib/chromium.js';

const WORD_GAMES = [
  ['study-set', 'Menu'],
  ['flash-cards', 'Piles'],
  ['match-up', 'Held'],
  ['quick-quiz', 'Run'],
  ['cross-word', 'Solved'],
  ['word-search', 'Marked'],
];
const ARCADE = [
  ['parrot-memory', 'Playing'],
  ['color-guess', 'Question'],
  ['blackjack-table', 'Natural'],
  ['fortune-wheel', 'Ready'],
  ['fortune-slots', 'Won'],
];
const PROMOTION = [
  ['fortune-wheel', 'Promotion'],
  ['fortune-wheel', 'Coupon'],
  ['fortune-slots', 'Coupon'],
];

const CLASS = ['Amara', 'Ben', 'Chloe', 'Diego', 'Elif', 'Farid'];
/** How many words each pupil gets wrong. One hasn't handed in. */
const MISSES = { Amara: 1, Ben: 4, Chloe: 0, Elif: 3, Farid: 2 };

const browser = await launchChromium();

/** As WebP, which is a fraction of the size of the PNG that Playwright gives. */
async function save(page, name) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDefaultBackgroundColorOverride', {
    color: { r: 0, g: 0, b: 0, a: 0 },
  });
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 85 });
  writeFileSync(`docs/images/${name}.webp`, data, 'base64');
}

/** Runs in the page. */
async function addScene(row, name) {
  const scene = window.stories.scenes[name];
  row.insertAdjacentHTML('beforeend', scene.html);
  const game = Object.assign(row.lastElementChild, scene.properties);
  await game.updateComplete;
  await scene.act?.(game);
}

/** Each row is a list of games, each with the name of one of its scenes in Storybook. */
async function drawScenes(name, rows, width) {
  const page = await browser.newPage({ viewport: { width, height: rows.length * 614 - 14 } });
  await page.setContent(`<!doctype html>
    <html lang="en">
    <style>
      body, div { display: grid; gap: 14px; margin: 0; font-family: Inter, system-ui, sans-serif }
      div > * { height: 600px }
    </style>
    ${rows.map(({ length }) => `<div style="grid-template-columns: repeat(${length}, 1fr)"></div>`).join('')}`);
  await page.addScriptTag({ path: 'dist/cdn/fliperama.js' });
  for (const [index, row] of rows.entries()) {
    for (const [tag, scene] of row) {
      const source = readFileSync(`stories/scenes/${tag}.ts`, 'utf8');
      const { code } = transformSync(source, {
        loader: 'ts',
        format: 'iife',
        globalName: 'stories',
      });
      await page.addScriptTag({ content: code });
      await page.locator('body > div').nth(index).evaluate(addScene, scene);
    }
  }
  // The last scene's fireworks burst.
  await page.waitForTimeout(900);
  await save(page, name);
  await page.close();
}

/** Runs in a pupil's page, whose quiz is open. It gets the list's first `misses` words wrong. */
async function handIn(set, { name, misses }) {
  const quiz = set.game;
  while (!quiz.state.finished) {
    quiz.next();
    const { prompt, choices } = quiz.state;
    const row = quiz.report.items.findIndex((item) => item.prompt === prompt.text);
    const right = choices.findIndex(({ text }) => text === quiz.report.items[row].answer);
    quiz.answer(row < misses ? (right + 1) % choices.length : right);
  }
  await set.updateComplete;
  const code = set.resultCode(name);
  set.restart();
  return code;
}

async function drawBuilder() {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 860 },
    reducedMotion: 'reduce',
  });
  await context.clock.install();
  const page = await context.newPage();
  const goTo = (step) => page.locator('nav button', { hasText: step }).click();
  await page.goto(pathToFileURL('dist/cdn/builder.html').href);
  await page.getByText('Vocabulary', { exact: true }).click();
  await page.frameLocator('iframe').locator('[part=heading]').first().waitFor();
  await save(page, 'builder');

  await goTo('Take away');
  await page.getByLabel('Pupils hand in their results').check();
  await page.locator('summary:has(#link-title)').click();
  const [pupil] = await Promise.all([
    context.waitForEvent('page'),
    page.getByText('Try it in a new tab').click(),
  ]);
  const codes = [];
  for (const [name, misses] of Object.entries(MISSES)) {
    await pupil.locator('[data-game=quick-quiz]').dispatchEvent('click');
    await pupil.locator('[part~=choice]').first().waitFor();
    await context.clock.fastForward((97 + 23 * misses + name.length) * 1000);
    codes.push(await pupil.locator('study-set').evaluate(handIn, { name, misses }));
  }
  await pupil.close();

  await goTo('Results');
  await page.getByLabel('Paste their messages').fill(codes.join(' '));
  await page.getByLabel('The class', { exact: true }).fill(CLASS.join('\n'));
  await page.getByText(`${codes.length} of ${CLASS.length} handed in`).waitFor();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.mouse.move(0, 0);
  await page.setViewportSize({ width: 1280, height: 900 });
  await save(page, 'results');
}

await drawScenes('games', [WORD_GAMES, ARCADE], 2200);
await drawScenes('promotion', [PROMOTION], 1200);
await drawBuilder();
await browser.close();
console.log('Wrote the pictures in docs/images.');
