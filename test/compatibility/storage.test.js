// What the first release left in a player's browser opens, whole.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { htmlPage, useSite } from '../support/page.js';
import { readFixture } from './lib/fixtures.js';
import { SAVED_GAMES, storageOf, visit } from './lib/saved-games.js';
import { withoutAdditions } from './lib/trace-format.js';

const site = useSite();
const saved = readFixture('storage');

async function returnTo(name) {
  const { path, body } = SAVED_GAMES[name];
  const localStorage = Object.entries(saved[name].storage).map(([name, value]) => ({
    name,
    value,
  }));
  const page = await site.newPage({
    storageState: { origins: [{ origin: site.origin, localStorage }] },
  });
  const game = await visit(page, body ? site.publish(path, htmlPage(body)) : site.origin + path);
  await page.waitForFunction(() => window.gameEvents.length);
  return { page, game };
}

for (const [name, { storage, state }] of Object.entries(saved)) {
  it(`a stored game resumes: ${name}`, async () => {
    const { page, game } = await returnTo(name);
    const resumed = { state: await game.evaluate((element) => element.state) };
    assert.deepEqual(withoutAdditions(resumed, { state }), { state });
    assert.deepEqual(
      (await page.events()).map(({ type }) => type),
      ['state-change'],
    );

    const { shows } = SAVED_GAMES[name];
    if (shows) await game.getByText(shows).first().waitFor();
    // The release must still be able to open it, in a tab that has yet to reload.
    const now = await storageOf(page);
    for (const key in storage) assert.equal(now[key], storage[key], key);
  });
}

it('a spin left unanswered is asked for again under its stored id', async () => {
  const name = 'slots, with a spin that the server has yet to answer';
  const { game } = await returnTo(name);
  const spinId = await game.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.resolveSpin = (request) => new Promise(() => resolve(request.spinId));
        element.spin();
      }),
  );
  assert.equal(spinId, saved[name].storage['fliperama-spin:fortune-slots:promo']);
});
