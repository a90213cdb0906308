import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { ColorStore, GameHistory, QuizStore, SlotsStore } from '../../src/store.ts';

const KEY = 'fliperama-history:color-guess:quiz';
const DAILY = { seed: 'daily', rounds: 1, persist: 'quiz' };

/** One browser, whose date the test sets, and in which no delay ever ends. */
function browser(day = '2027-03-01') {
  const items = new Map();
  const world = {
    day,
    items,
    isFull: false,
    /** A new tab, or a reload. */
    open(config = DAILY, Store = ColorStore) {
      const store = new Store(config, { storage, clock });
      const history = new GameHistory(store);
      history.record();
      return { store, history };
    },
    playOn(date, { misses, config } = {}) {
      world.day = date;
      const tab = world.open(config);
      solve(tab.store, misses);
      return tab.history.stats;
    },
  };
  const clock = { now: () => 0, today: () => world.day, after: () => () => {} };
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (world.isFull) throw new Error('Full');
      items.set(key, value);
    },
  };
  return world;
}

function solve(store, misses = 0) {
  const { colors, target } = store.state;
  const right = colors.findIndex((color) => `${color}` === `${target}`);
  for (let left = misses; left >= 0; left--) store.guess((right + left) % colors.length);
}

const dayAt = (offset) => new Date(Date.UTC(2027, 0, 1 + offset)).toISOString().slice(0, 10);

describe('the colour game’s grade', () => {
  it('is the mean of 1/n for a round solved at the nth try, and 0 for one lost', () => {
    const store = new ColorStore({ seed: 'a', rounds: 4 });
    const grades = [];
    store.on('game-end', ({ grade }) => grades.push(grade));
    solve(store);
    store.next();
    solve(store, 1);
    store.next();
    store.next();
    solve(store, 3);
    assert.deepEqual(grades, [1, 1.5 / 2, 1.5 / 3, 1.75 / 4]);
    const resumed = new ColorStore({ seed: 'a', rounds: 4 });
    resumed.load(store.save());
    assert.equal(resumed.result.grade, 1.75 / 4);
  });
});

describe('history', () => {
  it('counts a streak over the ends of months and years, and a leap day', () => {
    for (const days of [
      ['2027-02-27', '2027-02-28', '2027-03-01'],
      ['2027-12-30', '2027-12-31', '2028-01-01'],
      ['2028-02-28', '2028-02-29', '2028-03-01'],
    ]) {
      const world = browser();
      assert.deepEqual(
        days.map((day) => world.playOn(day).streak),
        [1, 2, 3],
      );
    }
  });

  it('keeps a streak alive until a whole day is missed', () => {
    const world = browser();
    world.playOn('2027-03-01', { misses: 1 });
    world.playOn('2027-03-02', { misses: 3 });
    world.day = '2027-03-03';
    assert.equal(world.open().history.stats.streak, 2);
    world.day = '2027-03-04';
    assert.deepEqual(world.open().history.stats, {
      played: 2,
      streak: 0,
      bestStreak: 2,
      bestGrade: 0.5,
    });
  });

  it('counts a daily game that is finished after midnight for its own date', () => {
    const world = browser();
    world.playOn('2027-03-01');
    world.day = '2027-03-02';
    const late = world.open();
    world.day = '2027-03-03';
    solve(late.store);
    assert.equal(world.playOn('2027-03-03').streak, 3);
  });

  it('counts no game twice: not in two tabs, after a reload or when it is replayed', () => {
    const world = browser();
    const [one, other] = [world.open(), world.open()];
    solve(one.store, 1);
    other.store.catchUp();
    other.history.record();
    one.store.restart();
    solve(one.store);
    assert.deepEqual(world.open().history.stats, {
      played: 1,
      streak: 1,
      bestStreak: 1,
      bestGrade: 0.5,
    });
  });

  it('counts a fixed seed on each day that it is played, and not on a day that it is only seen', () => {
    const world = browser();
    const config = { ...DAILY, seed: 'fixed' };
    world.playOn('2027-03-01', { config });
    world.day = '2027-03-02';
    const { store, history } = world.open(config);
    assert.equal(history.stats.played, 1);
    store.restart();
    solve(store);
    assert.deepEqual([history.stats.played, history.stats.streak], [2, 2]);
  });

  it('counts a last spin that the player doesn’t stay to see, with no grade', () => {
    const world = browser();
    const config = { ...DAILY, register: false };
    world.open(config, SlotsStore).store.spin();
    world.day = '2027-03-02';
    assert.deepEqual(world.open(config, SlotsStore).history.stats, {
      played: 1,
      streak: 1,
      bestStreak: 1,
      bestGrade: null,
    });
  });

  it('agrees with a plain count of days, whichever way the time zone moves the date', () => {
    const steps = fc.array(fc.integer({ min: -1, max: 3 }), { minLength: 1, maxLength: 15 });
    fc.assert(
      fc.property(steps, (offsets) => {
        const world = browser();
        const played = new Set();
        const runFrom = (day, step) => (played.has(day) ? 1 + runFrom(day + step, step) : 0);
        let today = 50;
        for (const offset of offsets) {
          played.add((today += offset));
          assert.deepEqual(world.playOn(dayAt(today)), {
            played: played.size,
            streak: runFrom(today, -1) + runFrom(today + 1, 1),
            bestStreak: Math.max(...[...played].map((day) => runFrom(day, 1))),
            bestGrade: 1,
          });
        }
      }),
      { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 40) },
    );
  });

  it('stays within its bound, and its totals outlast the games that it drops', () => {
    const world = browser();
    let stats = world.playOn(dayAt(0));
    for (let day = 1; day < 420; day++) stats = world.playOn(dayAt(day), { misses: 2 });
    assert.deepEqual(stats, { played: 420, streak: 420, bestStreak: 420, bestGrade: 1 });
    assert.equal(JSON.parse(world.items.get(KEY)).games.length, 400);
    assert.ok(world.items.get(KEY).length < 30_000);
  });

  const STORED =
    '{"format":1,"played":9,"bestStreak":4,"bestGrade":0.9,"runs":[["2027-02-26","2027-02-28"]],"games":[{"day":"2027-02-28","id":"1k2j3h","grade":0.9}]}';

  it('opens format 1', () => {
    const world = browser();
    world.items.set(KEY, STORED);
    assert.deepEqual(world.playOn('2027-03-01', { misses: 1 }), {
      played: 10,
      streak: 4,
      bestStreak: 4,
      bestGrade: 0.9,
    });
  });

  for (const [fault, text] of Object.entries({
    'cut short': STORED.slice(0, 50),
    'of a newer format': STORED.replace('"format":1', '"format":2'),
    'dated 30 February': STORED.replace('02-26', '02-30').replace('"2027-02-28"]', '"2027-03-05"]'),
    null: 'null',
  })) {
    it(`keeps aside one that is ${fault}, says so and starts anew`, () => {
      const world = browser();
      world.items.set(KEY, text);
      const { store, history } = world.open();
      const errors = [];
      store.on('game-error', ({ message }) => errors.push(message));
      solve(store);
      assert.equal(history.stats.played, 1);
      assert.equal(world.items.get('fliperama-kept-1:color-guess:quiz'), text);
      assert.match(errors.join(), /history can't be read.*fliperama-kept-1/);
    });
  }

  it('lasts for the visit where storage is full, and writes over nothing', () => {
    const world = browser();
    world.items.set(KEY, 'damaged');
    world.isFull = true;
    assert.equal(world.playOn('2027-03-01').played, 1);
    assert.equal(world.items.get(KEY), 'damaged');
  });
});

describe('repeat="daily"', () => {
  const REPEATING = { repeat: 'daily', rounds: 1, persist: 'quiz' };

  it('gives each player one game of their own a day', () => {
    const world = browser();
    const { store } = world.open(REPEATING);
    assert.notEqual(store.match.seed, browser().open(REPEATING).store.match.seed);
    solve(store);
    assert.deepEqual(world.open(REPEATING).store.save(), store.save());

    world.day = '2027-03-02';
    store.setVisible(true);
    assert.deepEqual([store.day, store.state.finished], ['2027-03-02', false]);
    store.guess(0);
    assert.deepEqual(world.open(REPEATING).store.save(), store.save());
  });

  it('lets an unfinished game be finished under its own date, and keeps today’s', () => {
    const world = browser();
    const { store } = world.open(REPEATING);
    world.playOn('2027-03-02', { config: REPEATING });
    store.setVisible(true);
    solve(store);
    assert.deepEqual([store.day, store.done], ['2027-03-01', true]);
    const today = world.open(REPEATING);
    assert.deepEqual([today.store.done, today.history.stats.streak], [true, 2]);
  });

  it('names what it needs', () => {
    const problem = (config) =>
      new ColorStore({ ...REPEATING, ...config }).settings.problems[0].message;
    assert.match(
      problem({ persist: false }),
      /repeat="daily" was ignored: it needs persist and rounds/,
    );
    assert.match(problem({ rounds: null }), /needs persist and rounds/);
    assert.match(problem({ seed: 'a' }), /leave out seed/);
  });
});

it('practising yesterday’s misses is no new game, and adds nothing to the streak', () => {
  const world = browser();
  const { store, history } = world.open({ rounds: 1, mode: 'type', persist: 'quiz' }, QuizStore);
  store.answer('no idea');
  world.day = '2027-03-02';
  assert.equal(store.practise(), true);
  assert.deepEqual(history.stats, { played: 1, streak: 1, bestStreak: 1, bestGrade: 0 });
});
