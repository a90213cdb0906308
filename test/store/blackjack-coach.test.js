import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BlackjackStore } from '../../src/games/blackjack-table/store.js';

/** A clock on which every look takes a millisecond, so that the coach's slices are soon over. */
function slowClock() {
  const tasks = new Set();
  let time = 0;
  return {
    now: () => time++,
    today: () => '2030-01-01',
    after(_milliseconds, task) {
      tasks.add(task);
      return () => tasks.delete(task);
    },
    /** Runs tasks until there are none, and gives their number. */
    runAll() {
      let count = 0;
      for (const task of tasks) {
        tasks.delete(task);
        task();
        count++;
      }
      return count;
    },
  };
}

function memoryStorage() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** Plays and saves some rounds, standing on everything, and gives a way to open them again. */
function saved(options, rounds) {
  const storage = memoryStorage();
  const open = () => {
    const clock = slowClock();
    const config = { rules: 'casino', seed: 'long', persist: true, ...options };
    const store = new BlackjackStore(config, { storage, clock });
    const states = [];
    store.on('state-change', ({ state }) => states.push(state));
    return { store, clock, states };
  };
  const { store } = open();
  while (store.outcomes.length < rounds)
    assert.ok(store.stand() || store.insure(false) || store.deal());
  return { state: store.state, storage, open };
}

describe('the blackjack coach', () => {
  it('has the score of a short game as soon as it resumes', () => {
    for (const options of [{ coach: true }, { drill: 'all' }]) {
      const { state, open } = saved(options, 5);
      assert.ok(state.coach.decisions > 0);
      assert.deepEqual(open().store.state, state);
    }
  });

  it('judges a long game in slices, and shows no score until it is whole', () => {
    const { state, open } = saved({ coach: true }, 60);
    const { store, clock, states } = open();
    assert.deepEqual({ ...store.state, coach: state.coach }, state);
    assert.equal(store.state.coach, undefined);
    assert.ok(clock.runAll() > 5);
    assert.deepEqual(states.at(-1), state);
  });

  it('finishes judging at once for a move, or for whoever reads the review', () => {
    const { state, open } = saved({ coach: true }, 60);
    assert.equal(open().store.review.right, state.coach.best);
    const { store } = open();
    store.deal();
    assert.deepEqual(store.state.coach, state.coach);
  });

  it('holds a long drill back while it is judged, and leaves its record whole', () => {
    const { state, storage, open } = saved({ drill: 'all', autoDeal: true }, 60);
    const before = new Map(storage.items);
    const { store, clock, states } = open();
    assert.deepEqual([store.state.phase, store.state.actions, store.hit()], ['idle', [], false]);
    clock.runAll();
    assert.deepEqual([states, storage.items], [[state], before]);
  });

  it('reports a long drill that is damaged, and starts another', () => {
    const { storage, open } = saved({ drill: 'all' }, 60);
    for (const [key, record] of storage.items) storage.setItem(key, record.replace(/]}$/, ',7]}'));
    const { store, clock } = open();
    const errors = [];
    store.on('game-error', ({ message }) => errors.push(message));
    store.sync();
    clock.runAll();
    assert.match(errors[0], /damaged/);
    assert.ok(store.deal());
  });

  it('gives advice on the hand that was asked about, however long that takes', async () => {
    const clock = slowClock();
    const config = { rules: 'casino', decks: 7, autoDeal: true, stack: '8S 7H 8D KC' };
    const store = new BlackjackStore(config, { clock });
    const advice = store.advice();
    assert.ok(clock.runAll() > 5);
    store.stand();
    assert.equal((await advice).best, 'split');
  });
});
