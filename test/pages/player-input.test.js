// A player's slips: double clicks, held keys and two fingers at once.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from '../support/page.js';
import { markup } from '../support/players.js';

const site = useSite();

/** In each game, a control whose second press would be a second move. */
const CONTROLS = {
  'parrot-memory': '[part~=card]',
  'color-guess': '#reset-game',
  'blackjack-table': '.controls [data-autofocus]',
  'fortune-slots': '[part~=spin]',
};

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** `second` stands for a control that the first click brings under the pointer. */
async function doubleClick(page, control, second) {
  let point = await centreOf(control);
  // The two clicks carry their own times, so that a busy machine can't draw them apart.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const timestamp = start + clickCount * 0.15;
      await session.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        button: 'left',
        clickCount,
        timestamp,
      });
    }
    if (second) point = await centreOf(second);
  }
}

async function holdEnter(page, control) {
  await control.focus();
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
}

async function tapWithTwoFingers(page, control) {
  const { x, y } = await centreOf(control);
  const session = await page.context().newCDPSession(page);
  const touchPoints = [
    { x: x - 5, y, id: 0 },
    { x: x + 5, y, id: 1 },
  ];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  // Chromium takes two fingers for no tap at all, so one finger then makes the one move.
  await page.touchscreen.tap(x, y);
}

for (const [tag, selector] of Object.entries(CONTROLS)) {
  describe(`<${tag}>`, () => {
    for (const slip of [doubleClick, holdEnter, tapWithTwoFingers]) {
      it(`${tag} counts one move for ${slip.name}`, async () => {
        const page = await site.open(markup(tag), { hasTouch: true, reducedMotion: 'reduce' });
        await slip(page, page.locator(selector).first());
        await page.waitForFunction(() =>
          window.gameEvents.some(({ type }) => type === 'game-move'),
        );
        assert.equal((await page.events('game-move')).length, 1);
      });
    }
  });
}

describe('a double click on the top-up', () => {
  const open = () => site.open(markup('fortune-slots'), { reducedMotion: 'reduce' });
  const named = (page, name) => page.getByRole('button', { name, exact: true });

  it('leaves its modal open', async () => {
    const page = await open();
    await doubleClick(page, named(page, 'Top up credits'));
    assert.equal(await page.locator('dialog').isVisible(), true);
  });

  it('presses nothing in the modal that opens', async () => {
    const page = await open();
    await doubleClick(page, named(page, 'Top up credits'), named(page, '+50 credits'));
    assert.deepEqual(await page.events('game-move'), []);
  });

  it('presses nothing under the modal that closes', async () => {
    const page = await open();
    await named(page, 'Top up credits').press('Enter');
    await doubleClick(page, named(page, 'Close'), named(page, 'Spin'));
    assert.deepEqual(await page.events('game-move'), []);
  });
});
