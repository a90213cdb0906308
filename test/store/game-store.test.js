import assert from 'node:assert/strict';
import { describe, it, mock } from 'node:test';
import { replay } from '../../src/rules.ts';
import * as stores from '../../src/store.ts';
import { NAMES, PLAYERS } from '../support/games.js';
import { hear, newWorld } from '../support/world.js';

const { ColorStore, MemoryStore, SlotsStore } = stores;
mock.method(console, 'warn', () => {});

for (const [tag, { config }] of Object.entries(PLAYERS)) {
  it(`the store of ${tag} runs with no DOM, and its record replays`, () => {
    assert.equal(globalThis.document, undefined);
    const store = new stores[`${NAMES[tag]}Store`]({ ...config, persist: 'a' }, newWorld());
    assert.deepEqual(replay(store.save()).round, store.state.round);
    assert.equal(store.save().game, tag);
  });
}

describe('a store', () => {
  const machine = (world, config) =>
    new SlotsStore({ register: false, seed: 'store', persist: 'a', ...config }, world);

  it('saves a move at once, and tells its end only when it has been shown', () => {
    const world = newWorld();
    const store = machine(world);
    const events = hear(store, 'game-move', 'game-start', 'game-end');
    const cues = [];
    store.cues.add((cue) => cues.push(cue));

    assert.equal(store.spin(), true);
    assert.deepEqual([store.state.phase, store.result], ['spinning', undefined]);
    assert.equal(machine(world).result.round, 1);
    assert.deepEqual(
      [events.map(({ type }) => type), cues],
      [['game-move', 'game-start'], ['roll']],
    );

    world.clock.pass(10_000);
    assert.deepEqual([store.state.phase, events.at(-1).type], ['idle', 'game-end']);
    assert.equal(cues.at(-1), store.result.outcome);
  });

  it('gives the same snapshot until there is something new to draw, and says when there is', () => {
    const world = newWorld();
    const store = machine(world);
    const phases = [];
    const stop = store.subscribe(() => phases.push(store.getSnapshot().phase));
    const first = store.getSnapshot();
    assert.equal(store.getSnapshot(), first);

    store.spin();
    assert.notEqual(store.getSnapshot(), first);
    world.clock.pass(10_000);
    assert.deepEqual([phases.includes('spinning'), phases.at(-1)], [true, 'idle']);
    const told = phases.length;
    stop();
    store.spin();
    assert.equal(phases.length, told);
  });

  it('lets listeners that are added in a row all hear the first round begin', async () => {
    const store = new ColorStore();
    const [one, other] = [hear(store, 'game-start'), hear(store, 'game-start')];
    await Promise.resolve();
    assert.deepEqual(
      [one, other],
      Array(2).fill([{ type: 'game-start', game: 'color-guess', round: 1 }]),
    );
  });

  it('keeps events in order when a listener makes a move', () => {
    const store = new ColorStore({ seed: 'order', rounds: 3 });
    store.on('game-end', () => void store.next());
    const events = hear(store, 'game-start', 'game-end');
    const { colors, target } = store.state;
    store.guess(colors.findIndex((color) => `${color}` === `${target}`));
    assert.deepEqual(
      events.map(({ type, round }) => `${type} ${round}`),
      ['game-start 1', 'game-end 1', 'game-start 2'],
    );
  });

  it('says so when it is to persist and was handed no storage', async () => {
    const errors = hear(new ColorStore({ persist: true }), 'game-error');
    await Promise.resolve();
    assert.deepEqual(
      errors.map(({ code }) => code),
      ['storage'],
    );
  });

  it('counts no memory time while it is out of sight, and saves the clock as it goes', () => {
    const world = newWorld();
    const open = () => new MemoryStore({ cards: 4, persist: 'a' }, world);
    const store = open();
    store.flip(0);
    world.clock.pass(3000);
    store.setVisible(false);
    assert.equal(open().state.seconds, 3);
    world.clock.pass(10_000);
    store.setVisible(true);
    world.clock.pass(1000);
    assert.equal(store.state.seconds, 4);
  });
});
