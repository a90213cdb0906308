import assert from 'node:assert/strict';
import { it, mock } from 'node:test';
import { wholeNumber } from '../../src/engine/options.ts';
import { replay } from '../../src/rules.ts';
import { GameStore } from '../../src/store.ts';
import { hear, newWorld } from '../support/world.js';

mock.method(console, 'warn', () => {});

const first = {
  name: 'tally-up',
  options: {},
  start: () => ({ phase: 'playing', total: 0 }),
  moves: { tick: (game) => ({ ...game, total: game.total + 1 }) },
  view: (game) => game,
};
const add = (game, { amount }) => ({ ...game, total: game.total + amount });
/** Its moves have another name and an amount; then, that amount is in halves. */
const third = {
  ...first,
  version: 3,
  moves: { add: (game, { amount }) => add(game, { amount: amount / 2 }) },
  migrate: (record) => ({
    ...record,
    moves: record.moves.map(({ amount }) => ({
      type: 'add',
      amount: record.format === 1 ? 1 : amount * 2,
    })),
  }),
};

function playFirst(world) {
  const store = new GameStore(first, { persist: 'a' }, world);
  store.play({ type: 'tick' });
  store.play({ type: 'tick' });
  return store.save();
}

it('a saved game goes through each migration in turn, and is then saved in the new format', () => {
  const world = newWorld();
  const record = playFirst(world);
  assert.equal(replay(record, {}, third).total, 2);
  const store = new GameStore(third, { persist: 'a' }, world);
  store.play({ type: 'add', amount: 2 });
  assert.deepEqual([store.state.total, store.save().format], [3, 3]);
  assert.equal(world.storage.getItem('fliperama:tally-up:a'), JSON.stringify(store.save()));
});

it('rules refuse a newer record, and an older one that they have no migration for', () => {
  const record = playFirst(newWorld());
  assert.throws(() => replay({ ...record, format: 3 }, {}, first), /newer format 3/);
  assert.throws(() => replay(record, {}, { ...third, migrate: undefined }), /too old/);
});

it('an older script keeps a newer game aside, whole, and says where', () => {
  const world = newWorld();
  const newer = new GameStore(third, { persist: 'a' }, world);
  newer.play({ type: 'add', amount: 2 });
  const older = new GameStore(first, { persist: 'a' }, world);
  const errors = hear(older, 'game-error');
  older.play({ type: 'tick' });
  const [, key] = /as "(.*)"/.exec(errors[0].message);
  assert.deepEqual(JSON.parse(world.storage.getItem(key)), newer.save());
});

it('a record that was made before an option was added opens with its default', () => {
  const later = { ...first, options: { goal: wholeNumber(1, 9, 5) } };
  assert.equal(new GameStore(later).load(new GameStore(first).save()), true);
});
