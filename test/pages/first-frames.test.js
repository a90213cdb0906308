// What is put off so that a frame comes sooner still arrives, and nobody who needs it has to wait.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { GAMES } from '../../scripts/lib/catalog.js';
import { SCRIPT, useSite } from '../support/page.js';

const site = useSite();

/** Holds back the page's frame callbacks, until it calls `releaseFrames`. */
const HELD_FRAMES = `<script>
  const request = requestAnimationFrame;
  const held = [];
  window.requestAnimationFrame = (task) => held.push(task);
  window.releaseFrames = () => {
    window.requestAnimationFrame = request;
    held.splice(0).forEach((task) => request(task));
  };
</script>`;

const openHeld = (body, options) => site.open(body, { head: HELD_FRAMES + SCRIPT, ...options });
const releaseFrames = (page) => page.evaluate(() => window.releaseFrames());

describe('a long page of games', () => {
  const games = (count) =>
    Array.from(
      { length: count },
      (_, index) => `<color-guess id="game${index}"></color-guess>`,
    ).join('');
  const drawn = (page) =>
    page
      .locator('color-guess', { has: page.locator('[part=board]') })
      .evaluateAll((all) => all.map(({ id }) => Number(id.slice('game'.length))));
  const boxes = (page) =>
    page
      .locator('[id^=game]')
      .evaluateAll((all) => all.map((game) => game.getBoundingClientRect().toJSON()));

  it('draws five at once, and then all the others in the room kept for them', async () => {
    const others = GAMES.map((tag) => `<${tag} id="game-${tag}"></${tag}>`).join('');
    const sized = `<color-guess id="game-tall" style="--fl-height: 700px"></color-guess>
      <color-guess id="game-boxed" style="height: 320px"></color-guess>`;
    const page = await openHeld(games(8) + others + sized);
    assert.deepEqual(await drawn(page), [0, 1, 2, 3, 4]);
    const reserved = await boxes(page);

    await releaseFrames(page);
    await page.locator('#game-boxed [part=board]').waitFor();
    assert.equal(await page.locator('[part=heading]').count(), reserved.length);
    assert.deepEqual(await boxes(page), reserved);
  });

  it('draws a game out of turn if it is seen, awaited, focused or in a form', async () => {
    const field = '<form><color-guess id="game20" name="quiz" required></color-guess></form>';
    const page = await openHeld(games(20) + field);
    const found = await page.evaluate(async () => {
      const [awaited, focused, played] = [7, 8, 9].map((n) => document.querySelector(`#game${n}`));
      await awaited.updateComplete;
      const balls = awaited.shadowRoot.querySelectorAll('[part=ball]').length;
      focused.focus({ preventScroll: true });
      return {
        hasBalls: balls === awaited.state.colors.length,
        hasFocus: document.activeElement === focused,
        round: played.next() && played.state.round,
        isValid: document.querySelector('form').checkValidity(),
      };
    });
    assert.deepEqual(found, { hasBalls: true, hasFocus: true, round: 2, isValid: false });
    assert.deepEqual(await drawn(page), [0, 1, 2, 3, 4, 7, 8, 20]);

    await page.evaluate(() => document.querySelector('#game15').scrollIntoView());
    await page.locator('#game15 [part=board]').waitFor();
  });

  it('draws every game for printing', async () => {
    const page = await openHeld(games(8));
    await page.pdf();
    assert.equal((await drawn(page)).length, 8);
  });
});

it('scenery follows the first frame, or comes at once for a script that awaits the game', async () => {
  const page = await openHeld('<parrot-memory></parrot-memory>'.repeat(2));
  const [first, second] = await page.locator('parrot-memory').all();
  assert.equal(await first.getByRole('button', { name: '14' }).count(), 1);
  assert.equal(await page.locator('[part=sun]').count(), 0);

  await second.evaluate((game) => game.updateComplete);
  assert.equal(await second.locator('[part=sun]').count(), 1);
  await releaseFrames(page);
  await first.locator('[part=sun]').waitFor();
});

describe('a pressed memory card', () => {
  async function press(options) {
    const page = await openHeld('<parrot-memory cards="4"></parrot-memory>', options);
    const card = page.locator('[part=card]').first();
    // Slow enough that the turn can't be over before it is looked at.
    await page.addStyleTag({ content: 'parrot-memory { --_turn: 60s }' });
    await card.press('Enter');
    return { page, card };
  }
  const turningSides = (card) =>
    card.evaluate((button) =>
      [...button.querySelector('.flip').children].map(
        (side) => (side.turn ??= side.getAnimations()[0])?.playState,
      ),
    );

  it('is turned at once, and gets its face a frame later without starting over', async () => {
    const { page, card } = await press();
    assert.equal((await page.events('game-move')).at(-1).move.type, 'flip');
    assert.equal(await card.locator('[part=card-face]').count(), 0);
    assert.equal((await turningSides(card)).filter(Boolean).length, 2);

    await releaseFrames(page);
    await card.locator('[part=card-face]').waitFor();
    // A turn that had been cancelled would be idle.
    assert.ok(!(await turningSides(card)).includes('idle'));
  });

  it('has its face at once where it does not turn', async () => {
    const { card } = await press({ reducedMotion: 'reduce' });
    assert.equal(await card.locator('[part=card-face]').count(), 1);
  });
});
