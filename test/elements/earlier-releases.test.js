// What earlier releases left in a player's browser opens, whole. Each fixture has a page, what that
// release stored there, and what it then resumed. Few have a seed, so only storage can bring them back.
import { expect, waitUntil } from '@open-wc/testing';
import '../../src/index.ts';
import first from '../fixtures/saved-by-64e5596.json';
import second from '../fixtures/saved-by-7fc0cd3.json';
import { mount, rendered, textOf } from '../support/element.js';

/** A value without the fields that have been added since. */
function shapedLike(earlier, value) {
  if (!earlier || !value || typeof earlier !== 'object') return value;
  if (Array.isArray(value)) return value.map((each, index) => shapedLike(earlier[index], each));
  return Object.fromEntries(
    Object.entries(earlier).map(([name, field]) => [name, shapedLike(field, value[name])]),
  );
}

const { href } = location;

async function returnTo({ path, body, storage }) {
  history.replaceState(null, '', path);
  Object.assign(localStorage, storage);
  // The memory game's clock stands still.
  performance.now = () => 0;
  const mounted = await mount(body);
  await waitUntil(() => mounted.events.length, 'The game said nothing.', { timeout: 20_000 });
  await rendered(mounted.game);
  return mounted;
}

afterEach(() => {
  history.replaceState(null, '', href);
  delete performance.now;
  localStorage.clear();
});

for (const [release, games] of Object.entries({ '64e5596': first, '7fc0cd3': second })) {
  describe(`a game that ${release} saved resumes`, () => {
    for (const [name, saved] of Object.entries(games)) {
      it(name, async () => {
        const { game, events } = await returnTo(saved);
        const { state, result, stats, shows = '', storage } = saved;
        const earlier = { state, ...(result && { result }), ...(stats && { stats }) };
        expect(shapedLike(earlier, game)).to.eql(earlier);
        expect(events.types.filter((type) => type !== 'game-error')).to.eql(['state-change']);
        expect(events.of('game-error').filter(({ code }) => code !== 'content')).to.eql([]);
        expect(textOf(game.shadowRoot)).to.contain(shows);
        // That release may still be running, in a tab that has yet to reload.
        expect({ ...localStorage }).to.include(storage);
      });
    }
  });
}

it('a spin that 64e5596 left unanswered is asked for again under its stored id', async () => {
  const saved = first['slots, with a spin that the server has yet to answer'];
  const { game } = await returnTo(saved);
  const { spinId } = await new Promise((resolve) => {
    game.resolveSpin = (request) => new Promise(() => resolve(request));
    game.spin();
  });
  expect(spinId).to.equal(saved.storage['fliperama-spin:fortune-slots:promo']);
});
