import assert from 'node:assert/strict';
import { it } from 'node:test';
import { SCRIPT, useSite } from '../support/page.js';
import { TAGS } from '../support/players.js';

const site = useSite();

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
