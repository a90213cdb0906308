import assert from 'node:assert/strict';
import { it } from 'node:test';
import { GAMES_TO_TEST } from '../support/games-to-test.js';
import { SUPPORT } from '../support/in-page.js';
import { useSite } from '../support/page.js';

const site = useSite(SUPPORT);

/** Mounts and drops a game, often in mid-delay. One is kept, to show that the count can see it. */
async function churn(tag) {
  const { markup, PLAYERS } = await import('/support/players.js');
  const { move, pause = move } = PLAYERS[tag];
  window.mounted = [];
  // The four cycles below have met in every way that they can after 300 turns.
  for (let count = 0; count < 300; count++) {
    document.body.innerHTML = markup(tag, count % 50 ? '' : 'persist');
    const game = document.body.firstChild;
    window.mounted.push(new WeakRef(game));
    window.kept ??= game;
    if (count % 3) await game.updateComplete;
    if (count % 10 === 1) pause(game);
    if (count % 100 === 1) await new Promise(requestAnimationFrame);
  }
  document.body.replaceChildren();
}

for (const tag of GAMES_TO_TEST) {
  it(`no <${tag}> is left on the heap after 300 mounts and removals`, async () => {
    const page = await site.open('');
    await page.evaluate(churn, tag);
    let alive;
    // Animations and observers let go of their nodes only once they have run their course.
    for (let attempt = 0; attempt < 60 && alive !== 1; attempt++) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.waitForTimeout(250);
      await page.requestGC();
      alive = await page.evaluate(() => window.mounted.filter((each) => each.deref()).length);
    }
    assert.equal(alive, 1);
  });
}
