// Tabs, reloads, midnights, edited options and full storage, interleaved at random, against a model
// that only lists each game's moves.
import assert from 'node:assert/strict';
import { it, mock } from 'node:test';
import { SlotsStore } from '../../src/store.ts';
import { fc } from '../support/rules.js';
import { newWorld, TestClock, TestStorage } from '../support/world.js';

/** A slot's latest game and the eight before it. */
const GAMES_KEPT = 9;
const BASE = { persist: 'shop', register: false, startCredits: 1000 };
const PAGES = [
  { seed: 'daily', rounds: 2, cost: 1 },
  { seed: 'daily', rounds: 2, cost: 2 },
  { seed: 'week 1', rounds: null, cost: 1 },
  { seed: 'week 2', rounds: null, cost: 1 },
  { seed: null, rounds: null, cost: 3 },
  { seed: null, rounds: 3, cost: 3 },
];

let draws = 0;
mock.method(crypto, 'getRandomValues', (parts) => parts.fill(++draws));
mock.method(console, 'warn', () => {});

/** Which game a tab is playing. A page with no seed has one game, whatever it drew. */
function gameOf({ store, page }) {
  const { seed } = store.match;
  const day = page.seed === 'daily' ? seed.slice(0, 10) : undefined;
  return { key: JSON.stringify([page, day]), page, day };
}

class Site {
  world = newWorld();
  tabs = [];
  /** Each game as it was last saved, the least recent first. */
  saved = new Map();
  /** Games that went on unsaved, or were let go: a round of theirs may rightly be played again. */
  forgotten = new Set();
  ends = new Set();
  endedTwice = [];

  open(index, page) {
    this.tabs[index]?.store.clock.pause();
    const store = new SlotsStore({ ...BASE, ...page }, this.world);
    const tab = (this.tabs[index] = { store, page });
    store.on(
      'game-move',
      ({ move }) => void (move.type === 'spin' && (tab.spun = gameOf(tab).key)),
    );
    store.on('game-end', ({ round }) => {
      const end = `${tab.spun} ${round}`;
      if (this.ends.has(end) && !this.forgotten.has(tab.spun)) this.endedTwice.push(end);
      this.ends.add(end);
    });
    store.deliver();
  }

  move(tab, make) {
    if (!make(tab.store)) return;
    const game = gameOf(tab);
    const { moves } = tab.store.save();
    const before = this.saved.get(game.key)?.moves ?? [];
    if (!this.forgotten.has(game.key)) assert.deepEqual(moves.slice(0, -1), before);

    const isSaved = JSON.stringify(this.resume(game)) === JSON.stringify(moves);
    assert.ok(isSaved || this.world.storage.quota < Infinity, 'A move was not saved.');
    if (!isSaved) return void this.forgotten.add(game.key);
    this.saved.delete(game.key);
    this.saved.set(game.key, { ...game, moves });
    for (const key of [...this.saved.keys()].slice(0, -GAMES_KEPT)) {
      this.saved.delete(key);
      this.forgotten.add(key);
    }
  }

  /** The moves that a visitor to a game's page, on its day, would find. */
  resume({ page, day }) {
    const clock = Object.assign(new TestClock(), { date: day });
    const storage = new TestStorage(this.world.storage.items);
    return new SlotsStore({ ...BASE, ...page }, { clock, storage }).save().moves;
  }

  check() {
    for (const game of this.saved.values()) assert.deepEqual(this.resume(game), game.moves);
    assert.deepEqual(this.endedTwice, []);
  }
}

const ACTIONS = {
  spin: (site, tab) => site.move(tab, (store) => store.spin()),
  topUp: (site, tab, { amount }) => site.move(tab, (store) => store.addCredits(amount + 1)),
  reload: (site, tab, { index }) => site.open(index, tab.page),
  visit: (site, _tab, { index, page }) => site.open(index, page),
  edit(_site, tab, { page }) {
    tab.page = page;
    tab.store.configure(page);
  },
  hearStorage: (_site, tab) => tab.store.catchUp(),
  comeBack: (_site, tab) => tab.store.setVisible(true),
  wait: ({ world }, _tab, { amount }) => world.clock.pass(amount * 20),
  midnight: ({ world }) => world.clock.nextDay(),
  fill: ({ world }, _tab, { amount }) => (world.storage.quota = world.storage.size + amount),
  free: ({ world }) => (world.storage.quota = Infinity),
};

const action = fc.record({
  name: fc.constantFrom(...Object.keys(ACTIONS), 'spin', 'spin', 'spin', 'wait', 'wait', 'free'),
  index: fc.nat(2),
  page: fc.constantFrom(...PAGES),
  amount: fc.nat(300),
});

it('no saved move is ever lost, and no round ends twice', () => {
  const actions = fc.array(action, { minLength: 20, maxLength: 90, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom(...PAGES), actions, (page, chosen) => {
      draws = 0;
      const site = new Site();
      for (const index of [0, 1, 2]) site.open(index, page);
      for (const each of chosen) {
        ACTIONS[each.name](site, site.tabs[each.index], each);
        site.check();
      }
    }),
  );
});
