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

async function doubleClick(page, { x, y }) {
  // The two clicks carry their own times, so that a busy machine can't draw them apart.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const timestamp = start + clickCount * 0.15;
      await session.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        button: 'left',
        clickCount,
        timestamp,
      });
    }
  }
}

async function holdEnter(page, _point, control) {
  await control.focus();
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
}

async function tapWithTwoFingers(page, { x, y }) {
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
        const control = page.locator(selector).first();
        const { x, y, width, height } = await control.boundingBox();
        await slip(page, { x: x + width / 2, y: y + height / 2 }, control);
        await page.waitForFunction(() =>
          window.gameEvents.some(({ type }) => type === 'game-move'),
        );
        assert.equal((await page.events('game-move')).length, 1);
      });
    }
  });
}
