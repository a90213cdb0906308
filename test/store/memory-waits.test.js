import assert from 'node:assert/strict';
import { it } from 'node:test';
import { MemoryStore } from '../../src/store.ts';
import { pairsIn } from '../support/memory-pairs.js';
import { newWorld } from '../support/world.js';

const THIRTY_WORDS = Array(30).fill('words').join(' ');
const twins = (text) => [{ text: `${text}1` }, { text: `${text}2` }];

/** A board with a wrong pair up. */
function missed(config) {
  const world = newWorld();
  const store = new MemoryStore({ seed: 'wait', cards: 4, ...config }, world);
  const [[first, partner], [second]] = pairsIn(store.save());
  store.flip(first);
  store.flip(second);
  return { store, clock: world.clock, partner };
}

for (const [name, config, least, most] of [
  ['a parrot', {}, 999, 1000],
  ['a short word', { faces: twins('gato') }, 999, 1000],
  ['thirty words', { faces: twins(THIRTY_WORDS) }, 9000, 15_000],
  ['a Chinese sentence', { faces: twins('冰箱是一种让食物保持低温和新鲜的机器') }, 3000, 6000],
  ['thirty words under flip-delay', { faces: twins(THIRTY_WORDS), flipDelay: 1000 }, 999, 1000],
]) {
  it(`a wrong second card with ${name} stays up for ${least} to ${most} ms`, () => {
    const { store, clock } = missed(config);
    clock.pass(least);
    assert.equal(store.turned.length, 2);
    clock.pass(most - least);
    assert.equal(store.turned.length, 0);
  });
}

it('another card ends the time to read, but neither the usual second nor flip-delay', () => {
  const faces = twins(THIRTY_WORDS);
  const accepted = [{ faces }, {}, { faces, flipDelay: 5000 }]
    .map(missed)
    .map(({ store, partner }) => store.flip(partner));
  assert.deepEqual(accepted, [true, false, false]);
});

it('the memory clock stands still while the tab is hidden', () => {
  const { store, clock } = missed({});
  clock.pass(2000);
  store.setVisible(false);
  clock.pass(60_000);
  store.setVisible(true);
  clock.pass(1000);
  assert.equal(store.state.seconds, 3);
});
