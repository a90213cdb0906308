// Every phase and main option of every game: at every width, and in every theme, language and box.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { THEMES } from '../../scripts/lib/catalog.js';
import { GAMES_TO_TEST } from '../support/games-to-test.js';
import { finishAnimations, HEIGHT, measure, scenesOf } from '../support/in-page.js';
import { BOXES, findOutOfView, resize } from '../support/in-view.js';
import { SCRIPT, useSite } from '../support/page.js';
import { findAllViolations, wear } from './lib/axe.js';
import { showSceneAtOnce } from './lib/clock.js';
import { findMisfitTexts, LANGUAGE_SCRIPTS } from './lib/languages.js';

const site = useSite({ folders: { '/axe/': 'node_modules/axe-core' } });

const HEAD = [
  SCRIPT,
  LANGUAGE_SCRIPTS,
  '<script src="/axe/axe.min.js"></script>',
  ...THEMES.map((theme) => `<link rel="stylesheet" href="/dist/cdn/themes/${theme}.css">`),
  '<style>body { margin: 0 }</style>',
].join('');
const WIDTHS = [280, 320, 360, 480, 768, 1400];

async function assertFitsEveryWidth(page, game, grows) {
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 800 });
    await finishAnimations(game);
    const { height, small, ...overflow } = await game.evaluate(measure);
    assert.deepEqual(overflow, { scrolls: false, outside: [] }, `at ${width} px`);
    if (width >= 360) assert.deepEqual(small, [], `small targets at ${width} px`);
    if (!grows) assert.equal(height, HEIGHT, `the height at ${width} px`);
  }
}

async function assertPassesAxe(page, game) {
  await page.setViewportSize({ width: 360, height: 800 });
  assert.deepEqual(await findAllViolations(page, game), []);
}

async function assertFitsEveryLanguage(page, game, grows) {
  await wear(page);
  await resize(page, { width: 320, height: 800 });
  assert.deepEqual(await findMisfitTexts(game, grows), []);
}

async function assertFillsAnyBox(page, game) {
  // Painting lights that blink on a projector's screen would take most of the sweep's time.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addStyleTag({ content: 'h1 { display: none } main > * { height: 100vh }' });
  const faults = [];
  for (const box of BOXES) {
    await resize(page, box);
    await finishAnimations(game);
    const { width, height } = await page.locator('[part=base]').boundingBox();
    assert.deepEqual({ width, height }, box);
    const hidden = await game.evaluate(findOutOfView);
    faults.push(...hidden.map((what) => `${width}×${height}: ${what}`));
  }
  assert.deepEqual(faults, []);
}

for (const tag of GAMES_TO_TEST) {
  for (const [name, { grows }] of await scenesOf(tag)) {
    it(`${tag}/${name} fits every width, language and box, and passes axe in every theme`, async () => {
      const page = await site.open('<h1>Scene</h1><main></main>', { head: HEAD });
      await showSceneAtOnce(page, tag, name);
      const game = await page.locator(tag).elementHandle();
      await assertFitsEveryWidth(page, game, grows);
      await assertPassesAxe(page, game);
      await assertFitsEveryLanguage(page, game, grows);
      await assertFillsAnyBox(page, game);
    });
  }
}
