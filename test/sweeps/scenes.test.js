// Every phase and main option of every game, in every theme and at every width.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { THEMES } from '../../scripts/lib/catalog.js';
import {
  finishAnimations,
  HEIGHT,
  measure,
  scenesOf,
  showScene,
  stopTimers,
} from '../support/in-page.js';
import { BOXES, findOutOfView, resize } from '../support/in-view.js';
import { SCRIPT, useSite } from '../support/page.js';
import { TAGS } from '../support/players.js';

const site = useSite({ folders: { '/axe/': 'node_modules/axe-core' } });

const HEAD = [
  SCRIPT,
  '<script src="/axe/axe.min.js"></script>',
  ...THEMES.map((theme) => `<link rel="stylesheet" href="/dist/cdn/themes/${theme}.css">`),
  '<style>body { margin: 0 }</style>',
].join('');
const WIDTHS = [280, 320, 360, 480, 768, 1400];
const LOOKS = ['none', ...THEMES].flatMap((theme) =>
  ['light', 'dark'].map((scheme) => ({ theme, scheme })),
);

const wear = (page, look) =>
  page.evaluate(({ theme, scheme }) => {
    document.documentElement.dataset.flTheme = theme;
    document.documentElement.style.colorScheme = scheme;
  }, look);

async function findViolations(page, look, rules) {
  await wear(page, look);
  await finishAnimations(page.locator('main > *'));
  const violations = await page.evaluate(async (only) => {
    const { violations } = await window.axe.run('main', {
      rules: { 'target-size': { enabled: true } },
      runOnly: only,
      resultTypes: ['violations'],
      elementRef: true,
    });
    // axe reads ¾ as "34", and would have a card's name say so.
    const isMisread = (id, element) =>
      id === 'label-content-name-mismatch' && element.querySelector('math, ruby');
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .filter(({ element }) => !isMisread(id, element))
        .map(({ target }) => `${id} at ${target}`),
    );
  }, rules);
  return violations.map((violation) => `${look.theme} ${look.scheme}: ${violation}`);
}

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

async function assertPassesAxe(page) {
  await page.setViewportSize({ width: 360, height: 800 });
  const violations = [];
  for (const [index, look] of LOOKS.entries()) {
    // Themes and schemes change colours and nothing else that axe looks at.
    const rules = index === 0 ? undefined : ['color-contrast'];
    violations.push(...(await findViolations(page, look, rules)));
  }
  assert.deepEqual(violations, []);
}

async function assertFillsAnyBox(page, game) {
  await wear(page, LOOKS[0]);
  // Painting lights that blink on a projector's screen would take most of the sweep's time.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addStyleTag({ content: 'h1 { display: none } main > * { height: 100vh }' });
  const faults = [];
  for (const box of BOXES) {
    await resize(page, box);
    await finishAnimations(game);
    const { width, height } = await game.locator('[part=base]').boundingBox();
    assert.deepEqual({ width, height }, box);
    const hidden = await game.evaluate(findOutOfView);
    faults.push(...hidden.map((what) => `${width}×${height}: ${what}`));
  }
  assert.deepEqual(faults, []);
}

// Reaching a scene is slow, so each is shown once for all three checks.
for (const tag of TAGS) {
  const scenes = await scenesOf(tag);
  describe(`<${tag}>`, () => {
    for (const [name, { grows }] of scenes) {
      it(`${tag} ${name} fits every width and box, and passes axe in every theme and scheme`, async () => {
        const page = await site.open('<h1>Scene</h1><main></main>', { head: HEAD });
        await showScene(page, tag, name);
        await stopTimers(page);
        const game = page.locator(tag);
        await assertFitsEveryWidth(page, game, grows);
        await assertPassesAxe(page);
        await assertFillsAnyBox(page, game);
      });
    }
  });
}
