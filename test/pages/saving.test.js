// Real reloads and real tabs, and Node's replay of what the browser played.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { replay } from '../../dist/rules.js';
import { inEachEngine } from '../support/engines.js';
import { DELAYING_TAGS, hurry, perform, playRoundOf } from '../support/in-page.js';
import { stateOf } from '../support/page.js';
import { markup, TAGS, timeless } from '../support/players.js';

const recordOf = (page, tag) => page.locator(tag).evaluate((game) => game.save());

inEachEngine((site) => {
  for (const tag of DELAYING_TAGS) {
    it(`<${tag}> reloaded during a delay resumes with that move settled`, async () => {
      const page = await site.open(markup(tag, 'persist'));
      await page.evaluate(() => void (window.setTimeout = () => 0));
      await perform(page.locator(tag), 'pause');
      const settled = replay(await recordOf(page, tag));
      await page.reload();
      assert.deepEqual(timeless(await stateOf(page, tag)), timeless(settled));
      assert.ok(settled.round === 1 && (await recordOf(page, tag)).moves.length > 0);
      assert.deepEqual(
        (await page.events()).map(({ type }) => type),
        ['state-change'],
      );
    });
  }

  for (const tag of TAGS) {
    describe(`<${tag}>`, () => {
      it(`${tag} reaches the state that Node replays from its record`, async () => {
        const page = await site.open(markup(tag, 'rounds="9"', ''));
        await page.evaluate(hurry, 20);
        for (let round = 0; round < 3; round++) {
          if ((await playRoundOf(page.locator(tag))).final) break;
        }
        assert.deepEqual(replay(await recordOf(page, tag)), await stateOf(page, tag));
      });

      it(`${tag} in two tabs plays one game, which closing the stale tab doesn't undo`, async () => {
        const first = await site.open(markup(tag, 'persist rounds="9"', ''));
        const second = await first.context().newPage();
        await second.goto(first.url());
        for (const page of [first, second]) await page.evaluate(hurry, 20);
        for (const [index, [page, other]] of [
          [first, second],
          [second, first],
          [first, second],
        ].entries()) {
          await page.bringToFront();
          const { round, final } = await playRoundOf(page.locator(tag));
          assert.equal(round, index + 1);
          // Storage takes a moment to reach another tab; no player is quicker than that.
          const state = JSON.stringify(await stateOf(page, tag));
          const hasState = ([tag, state]) =>
            JSON.stringify(document.querySelector(tag).state) === state;
          await other.waitForFunction(hasState, [tag, state], { polling: 20 });
          if (final) break;
        }
        const state = await stateOf(first, tag);
        await second.goto('about:blank');
        await first.reload();
        assert.deepEqual(await stateOf(first, tag), state);
      });
    });
  }
});
