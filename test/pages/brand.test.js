import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { showScene } from '../support/in-page.js';
import { SCRIPT, useSite } from '../support/page.js';
import { TAGS } from '../support/players.js';

const site = useSite({ folders: { '/page/': 'test/sweeps/page' } });

const GREY_AND_SQUARE = '--fl-surface: #fff; --fl-text: #000; --fl-accent: #555; --fl-radius: 0';

const styleOf = (locator, property) =>
  locator.first().evaluate((each, name) => getComputedStyle(each)[name], property);

/** Whether a computed colour, written as `rgb()` or as `color(srgb)`, has three like channels. */
const isGrey = (color) => new Set(color.match(/[\d.]+/g).slice(0, 3)).size === 1;

it('four tokens reach the rail, the backs, the cabinet, the bulbs and the fireworks', async () => {
  const page = await site.open(`<div style="${GREY_AND_SQUARE}">
    <blackjack-table auto-deal stack="9S 5H 7C KD"></blackjack-table>
    <fortune-slots register="off"></fortune-slots></div>`);
  for (const [selector, property] of [
    ['[part=table]', 'borderBottomColor'],
    ['.card-back', 'backgroundColor'],
    ['.card-back', 'fill'],
    ['.body', 'backgroundColor'],
    ['.bulbs.odd', 'stroke'],
    ['[part=fireworks]', 'color'],
  ]) {
    const color = await styleOf(page.locator(selector), property);
    assert.ok(isGrey(color), `${selector} has ${color}`);
  }
  for (const selector of ['[part=base]', '[part=table]', '[part=plate]', '.body', '.drum']) {
    assert.equal(await styleOf(page.locator(selector), 'borderRadius'), '0px', selector);
  }
});

const [NAVY, CREAM, MINT, PINK] = [
  '0, 0, 128',
  '255, 238, 153',
  '153, 255, 204',
  '255, 204, 204',
].map((channels) => `rgb(${channels})`);
/** As a colour that is worked out from another is written. */
const [BLACK, WHITE] = ['lch(0 0 0)', 'lch(100 0 0)'];
const SHADOW = `${NAVY} 4px 4px 0px 0px`;
const WHOLE_BRAND = `--fl-palette-1: ${NAVY}; --fl-palette-2: ${CREAM}; --fl-right: ${MINT}; --fl-wrong: ${PINK};
  --fl-font-family: serif; --fl-heading-font-family: cursive; --fl-border-width: 3px; --fl-shadow: ${SHADOW}`;

const BRANDED_SCENES = {
  'quick-quiz/Missed': [
    ['#prompt', { fontFamily: 'cursive' }],
    ['.choice.right', { backgroundColor: MINT, color: BLACK, boxShadow: SHADOW }],
    ['.choice.wrong', { borderTopColor: PINK, borderTopWidth: '3px' }],
    ['.primary', { borderTopWidth: '3px', boxShadow: SHADOW }],
  ],
  'quick-quiz/Question': [
    ['[data-shape="3"]', { fill: NAVY }],
    ['[data-shape="3"] text', { fill: WHITE }],
    ['[data-shape="4"] text', { fill: BLACK }],
  ],
  'match-up/Miss': [['[data-missed]', { color: BLACK }]],
  'flash-cards/Piles': [['.again b', { backgroundColor: PINK, color: BLACK }]],
  'blackjack-table/Chart': [
    ['[data-play=stand]', { backgroundColor: NAVY, color: WHITE }],
    ['[data-play=double]', { backgroundColor: CREAM, color: BLACK }],
  ],
  'blackjack-table/Review': [
    ['#ending-headline', { fontFamily: 'cursive' }],
    ['.ending-mark[data-outcome=win] b', { backgroundColor: MINT }],
    ['.ending-mark[data-outcome=loss] b', { backgroundColor: PINK }],
    ['.card-art', { boxShadow: SHADOW }],
  ],
  'fortune-wheel/Coupon': [
    ['.wedge', { fill: NAVY }],
    ['.label', { fill: WHITE }],
    ['[part=code]', { fontFamily: 'serif' }],
    ['.coupon', { borderTopWidth: '3px', boxShadow: SHADOW }],
  ],
};

for (const [scene, expected] of Object.entries(BRANDED_SCENES)) {
  it(`${scene} takes a brand’s palette, marks, typefaces, outlines and shadow`, async () => {
    const page = await site.open(`<main style="${WHOLE_BRAND}"></main>`);
    await showScene(page, ...scene.split('/'));
    for (const [selector, styles] of expected) {
      for (const [property, value] of Object.entries(styles)) {
        assert.equal(
          await styleOf(page.locator(selector), property),
          value,
          `${selector} ${property}`,
        );
      }
    }
  });
}

it('a fortune-wheel slice follows a custom property, with words that read on it', async () => {
  const page = await site.open(`<fortune-wheel style="--tea: ${NAVY}; --gap: 3px">
    <b data-color="var(--tea)">Tea</b><b data-color="var(--cake, ${CREAM})">Cake</b>
    <b data-color="var(--later)">Jam</b><b data-color="var(--gap)">Bun</b></fortune-wheel>`);
  const fills = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => getComputedStyle(each).fill));
  await page.locator('.label').first().waitFor();
  const OWN = ['rgb(8, 127, 140)', 'rgb(255, 243, 220)'];
  assert.deepEqual(await fills('.wedge'), [NAVY, CREAM, ...OWN]);
  assert.deepEqual((await fills('.label')).slice(0, 2), [WHITE, BLACK]);
  assert.match(JSON.stringify(await page.events('game-error')), /slice 4/);

  await page.addStyleTag({ content: `fortune-wheel { --cake: ${NAVY}; --later: ${MINT} }` });
  assert.deepEqual((await fills('.wedge')).slice(1, 3), [NAVY, MINT]);
  assert.deepEqual((await fills('.label')).slice(1, 3), [WHITE, BLACK]);
});

it('a picture fills the fortune-wheel hub, and the backs of blackjack-table cards', async () => {
  const image = (slot, name) =>
    `<img slot="${slot}" src="/icon.svg" alt="${name}" width="900" height="90">`;
  const page = await site.open(`<style>img { max-width: 100%; height: auto; margin: 1em }</style>
    <fortune-wheel>${image('hub', 'Hub')}</fortune-wheel>
    <blackjack-table auto-deal stack="9S 5H 7C KD">${image('back', 'Back')}</blackjack-table>
    <fl-playing-card>${image('back', 'Alone')}</fl-playing-card>`);
  const boxOf = (selector) => page.locator(selector).boundingBox();
  const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const assertNear = (found, wanted) =>
    assert.ok(
      found.every((each, index) => Math.abs(each - wanted[index]) < 1),
      `${found} is not ${wanted}`,
    );

  const hub = await boxOf('[alt=Hub]');
  assertNear([...middleOf(hub), hub.width], [...middleOf(await boxOf('[part=wheel]')), hub.height]);
  await page.locator('[part=shoe] img').waitFor();
  await page.locator('[part=dealer] .flip').waitFor();
  const sizeOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((each) => [each.offsetWidth, each.offsetHeight]);
  assertNear(await sizeOf('blackjack-table > img'), await sizeOf('[part=dealer] [part=card]'));
  assertNear(await sizeOf('[alt=Alone]'), [96, 134.4]);
  assert.equal(await page.locator('.card-back:visible, [part=hub]:visible').count(), 0);
  assert.deepEqual(await page.events('game-error'), []);
});

it('the pop-up wears the strict brand', async () => {
  const page = await site.open(
    '<fl-popup trigger="none" launcher="Play"><color-guess></color-guess></fl-popup>',
  );
  const strays = () =>
    page.locator('fl-popup').evaluate(async (popup) => {
      const { findStrays, STRICT_BRAND } = await import('/page/brand.js');
      document.body.style.cssText = STRICT_BRAND;
      return findStrays(popup);
    });
  assert.deepEqual(await strays(), []);
  await page.getByRole('button', { name: 'Play' }).click();
  assert.deepEqual(await strays(), []);
  assert.equal(await styleOf(page.locator('[part=close]'), 'borderRadius'), '0px');
});

it('tokens.json gives the lengths and colours that a game has without tokens', async () => {
  const { fl } = JSON.parse(readFileSync('dist/tokens.json', 'utf8'));
  const page = await site.open('<color-guess></color-guess><fortune-wheel></fortune-wheel>');
  const length = ({ $value: { value, unit } }) => value + unit;
  const color = ({ $value }) =>
    `rgb(${$value.components.map((each) => Math.round(each * 255)).join(', ')})`;
  for (const [selector, property, value] of [
    ['[part=base]', 'backgroundColor', color(fl.surface)],
    ['[part=base]', 'color', color(fl.text)],
    ['[part=base]', 'fontSize', length(fl['font-size'])],
    ['[part=base]', 'minHeight', length(fl.height)],
    ['.header', 'columnGap', length(fl.space)],
    ['.button', 'borderRadius', length(fl.radius)],
    ['.button', 'borderTopWidth', length(fl['border-width'])],
    ['.wedge', 'fill', color(fl['palette-1'])],
  ]) {
    assert.equal(await styleOf(page.locator(selector), property), value, property);
  }
});

it('the plain theme takes the scenery away', async () => {
  const page = await site.open(
    `<blackjack-table auto-deal stack="9S 5H 7C KD"></blackjack-table>
    <fortune-slots register="off"></fortune-slots>`,
    { head: `${SCRIPT}<link rel="stylesheet" href="/dist/cdn/themes/plain.css">` },
  );
  for (const part of ['shoe', 'scenery', 'lights', 'lever', 'fireworks']) {
    assert.equal(await styleOf(page.locator(`[part=${part}]`), 'display'), 'none', part);
  }
});

it('hiding a figure’s part hides its caption', async () => {
  const page = await site.open('<color-guess rounds="3"></color-guess>');
  const caption = page.getByText('Round', { exact: true });
  await caption.waitFor();
  await page.addStyleTag({ content: '::part(round) { display: none }' });
  await caption.waitFor({ state: 'hidden' });
});

for (const tag of TAGS) {
  it(`<${tag}> shows a large logo beside its heading, and plays as it would without`, async () => {
    const logo = site.publish(
      '/logo.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="400"/>',
    );
    const page = await site.open(
      `<style>img { max-width: 100%; height: auto }</style>
      <${tag} seed="a"><img slot="logo" src="${logo}" alt="Acme"></${tag}><${tag} seed="a"></${tag}>`,
    );
    const [branded, bare] = await page.locator(tag).all();
    const picture = await branded.getByAltText('Acme').boundingBox();
    const heading = await branded.locator('[part=heading]').boundingBox();
    assert.ok(picture.height > 20 && picture.height <= 40, `${picture.height} px tall`);
    assert.ok(picture.x + picture.width < heading.x);
    assert.equal((await branded.boundingBox()).height, 600);
    const recordOf = (game) => game.evaluate((each) => each.save());
    assert.deepEqual(await recordOf(branded), await recordOf(bare));
    assert.deepEqual(await page.events('game-error'), []);
  });
}
