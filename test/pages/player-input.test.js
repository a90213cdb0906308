// A player's slips: double clicks, held keys and two fingers at once.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stateOf, useSite } from '../support/page.js';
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

describe('a second press that meets another button', () => {
  /** Presses at times of their own, in seconds, so that a busy machine can't draw them apart. */
  async function pressAt(page, times, { point, afterEach } = {}) {
    const session = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const time of times) {
      const timestamp = start + time;
      for (const isDown of [true, false]) {
        if (point) {
          const type = isDown ? 'mousePressed' : 'mouseReleased';
          const click = { type, ...point, button: 'left', clickCount: 1, timestamp };
          await session.send('Input.dispatchMouseEvent', click);
        } else {
          const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, text: '\r' };
          const type = isDown ? 'keyDown' : 'keyUp';
          await session.send('Input.dispatchKeyEvent', { type, ...key, timestamp });
        }
      }
      await afterEach?.();
    }
  }
  const movesOn = async (page) => (await page.events('game-move')).map(({ move }) => move.type);

  async function solvedRound() {
    const page = await site.open(markup('color-guess', 'rounds="5"'));
    await page.locator('color-guess').evaluate((game) => {
      game.guess(game.state.colors.findIndex((color) => `${color}` === `${game.state.target}`));
    });
    return [page, page.getByRole('button', { name: /^Next/ })];
  }

  it('neither skips a colour nor guesses at a second Enter, and guesses at a later one', async () => {
    const [page, next] = await solvedRound();
    await next.focus();
    await pressAt(page, [0, 0.2, 2]);
    assert.deepEqual(await movesOn(page), ['guess', 'next', 'guess']);
  });

  it('skips no colour when clicked 420 ms later, and does once there has been time to look', async () => {
    const [page, next] = await solvedRound();
    const point = await centreOf(next);
    await pressAt(page, [0, 0.42], { point });
    assert.deepEqual(await movesOn(page), ['guess', 'next']);
    await page.getByRole('button', { name: 'Skip' }).click();
    assert.deepEqual(await movesOn(page), ['guess', 'next', 'next']);
    assert.equal((await stateOf(page, 'color-guess')).round, 3);
  });

  it('draws no card after dealing, until there has been time to look', async () => {
    for (const [gap, moves] of [
      [0.3, 1],
      [0.8, 2],
    ]) {
      const page = await site.open(markup('blackjack-table'), { reducedMotion: 'reduce' });
      await page.locator('.controls [data-autofocus]').focus();
      const ready = page.locator('.controls [data-autofocus]:focus:not([aria-disabled])');
      await pressAt(page, [0, gap], { afterEach: () => ready.waitFor() });
      assert.equal((await movesOn(page)).length, moves);
    }
  });
});
