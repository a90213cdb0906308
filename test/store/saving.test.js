import assert from 'node:assert/strict';
import { it, mock } from 'node:test';
import { ColorStore, SlotsStore } from '../../src/store.ts';
import { hear, newWorld } from '../support/world.js';

mock.method(console, 'warn', () => {});

const quiz = (world, config) => new ColorStore({ persist: 'a', ...config }, world);
const movesOf = (store) => store.save().moves.length;

it('a slot keeps its latest game and the eight before, and lets the oldest go first', () => {
  const world = newWorld();
  const seeds = Array.from({ length: 11 }, (_, index) => `week ${index}`);
  for (const seed of seeds.slice(0, 9)) quiz(world, { seed }).next();
  // Playing the oldest makes it the latest.
  for (const seed of [seeds[0], ...seeds.slice(9)]) quiz(world, { seed }).next();
  assert.deepEqual(
    seeds.map((seed) => movesOf(quiz(world, { seed }))),
    [2, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1],
  );
});

it('earlier games take no more than 2,500,000 characters', () => {
  const world = newWorld();
  const faces = ['a', 'b'].map((id) => ({ id, image: `data:image/png,${id.repeat(450_000)}` }));
  const open = (cost) => new SlotsStore({ persist: 'a', register: false, faces, cost }, world);
  for (const cost of [1, 2, 3, 4]) open(cost).spin();
  assert.ok(world.storage.getItem('fliperama-earlier:fortune-slots:a').length <= 2_500_000);
  assert.deepEqual([1, 2, 3, 4].map(open).map(movesOf), [0, 1, 1, 1]);
});

it('only looking at a page pushes no game out', () => {
  const world = newWorld();
  quiz(world, { seed: 'played' }).next();
  const stored = [...world.storage.items];
  for (let week = 0; week < 20; week++) quiz(world, { seed: week }).deliver();
  assert.deepEqual([...world.storage.items], stored);
});

it('with no room for both, the game that is stored stays and the new one says that it is unsaved', () => {
  const world = newWorld();
  quiz(world, { seed: 'old' }).next();
  world.storage.quota = world.storage.size + 20;
  const store = quiz(world, { seed: 'new' });
  const errors = hear(store, 'game-error');
  assert.equal(store.next(), true);
  assert.deepEqual([errors[0].code, movesOf(quiz(world, { seed: 'old' }))], ['storage', 1]);

  world.storage.quota = Infinity;
  store.next();
  assert.deepEqual(
    ['old', 'new'].map((seed) => movesOf(quiz(world, { seed }))),
    [1, 2],
  );
});

it('a damaged list of earlier games is kept aside, and play goes on', () => {
  const world = newWorld();
  quiz(world, { seed: 'old' }).next();
  world.storage.setItem('fliperama-earlier:color-guess:a', '{"format":1,"ga');
  quiz(world, { seed: 'new' }).next();
  assert.equal(world.storage.getItem('fliperama-kept-1:color-guess:a'), '{"format":1,"ga');
  assert.equal(movesOf(quiz(world, { seed: 'old' })), 1);
});

it("an unfinished daily game stays under its own date, and starting it over leads to today's", () => {
  const world = newWorld();
  const daily = { seed: 'daily', rounds: 3 };
  const stale = quiz(world, daily);
  stale.next();
  world.clock.nextDay();
  quiz(world, daily).next();
  stale.setVisible(true);
  assert.equal(stale.save().seed, '2027-03-01 daily');
  stale.restart();
  assert.deepEqual([stale.save().seed, movesOf(stale)], ['2027-03-02 daily', 1]);
});

const KEY = 'fliperama:color-guess:a';

it("a second tab plays only the other's new moves, and both store the whole record", (t) => {
  const world = newWorld();
  const [playing, idle] = [quiz(world, { seed: 'long' }), quiz(world, { seed: 'long' })];
  for (let count = 0; count < 50; count++) playing.next();
  idle.catchUp();
  playing.next();
  playing.next();

  const rule = t.mock.method(idle.rules.moves, 'next');
  assert.equal(idle.catchUp(), true);
  assert.equal(rule.mock.callCount(), 2);
  assert.deepEqual(idle.state, playing.state);
  assert.deepEqual(idle.outcomes, playing.outcomes);

  for (const store of [idle, playing, idle]) {
    store.next();
    assert.equal(world.storage.getItem(KEY), JSON.stringify(store.save()));
  }
  assert.equal(movesOf(idle), 55);
});

it('a stored record whose new moves are damaged changes nothing, and is kept aside', () => {
  const tails = ['{"type":"next"},{"type":"guess","index":99}]}', 'null]}', ']}', '{"type":"ne'];
  for (const tail of tails) {
    const world = newWorld();
    const store = quiz(world, { seed: 'long' });
    store.next();
    const { state } = store;
    const damaged = `${world.storage.getItem(KEY).slice(0, -2)},${tail}`;
    world.storage.setItem(KEY, damaged);

    assert.equal(store.catchUp(), false, tail);
    assert.deepEqual(store.state, state, tail);
    assert.equal(world.storage.getItem('fliperama-kept-1:color-guess:a'), damaged, tail);
  }
});
