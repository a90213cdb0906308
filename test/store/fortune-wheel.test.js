import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { WheelStore } from '../../src/store.ts';
import { fc } from '../support/rules.js';
import { hear, newWorld } from '../support/world.js';

const anyWheel = fc.record({
  seed: fc.string({ minLength: 1 }).map((seed) => `seed ${seed}`),
  faces: fc
    .array(fc.constantFrom(0.01, 1, 1, 2.5, 40), { minLength: 2, maxLength: 100, size: 'max' })
    .map((weights) => weights.map((weight, index) => ({ text: `${index}`, weight }))),
  slices: fc.constantFrom('weighted', 'equal'),
  removeWinner: fc.boolean(),
  duration: fc.integer({ min: 1, max: 8000 }),
});
const anyFlick = fc.record({
  turned: fc.integer({ min: -720, max: 720 }),
  direction: fc.constantFrom(1, -1),
});

/** The slice under the pointer, worked out from the weights alone. */
function sliceAt(angle, faces, widths) {
  const sizes = faces.map(({ weight }) => (widths === 'equal' ? 1 : weight));
  const turns = -angle / 360;
  let rest = (turns - Math.floor(turns)) * sizes.reduce((sum, size) => sum + size);
  return faces.find((_face, index) => (rest -= sizes[index]) < 0).text;
}

const endOf = ({ motion }) => motion.angleAt(motion.milliseconds);
const turnsBetween = (one, other) => Math.abs(Math.sin(((one - other) * Math.PI) / 360));

describe('the wheel', () => {
  it('comes to rest with the pointer in the slice won, whatever the flick, and starts from there', () => {
    fc.assert(
      fc.property(anyWheel, anyFlick, (config, flick) => {
        const world = newWorld();
        const [store, pressed] = [1, 2].map(() => new WheelStore(config, world));
        for (let round = 0; round < 2; round++) {
          const { slices } = store.state;
          const faces = config.faces.filter(({ text }) => slices.includes(text));
          const from = store.dial.angle + flick.turned;
          assert.ok(store.flick(flick) && pressed.spin());
          const { turning } = store;
          assert.equal(turning.motion.angleAt(0), from);
          assert.ok((endOf(turning) - from) * flick.direction >= 0);

          world.clock.pass(config.duration);
          assert.equal(store.state.phase, 'idle');
          assert.deepEqual(store.state, pressed.state);
          assert.equal(sliceAt(endOf(turning), faces, config.slices), store.state.prize);
          assert.equal(sliceAt(store.dial.angle, faces, config.slices), store.state.prize);
        }
      }),
    );
  });

  it('shows the same result in the same place after a reload at any moment of the spin', () => {
    fc.assert(
      fc.property(anyWheel, fc.nat(8000), (wheel, moment) => {
        const [config, world] = [{ ...wheel, seed: null, persist: 'wheel' }, newWorld()];
        const store = new WheelStore(config, world);
        store.spin();
        world.clock.pass(moment);
        const reloaded = new WheelStore(config, world);
        const { state, dial } = reloaded;
        world.clock.pass(8000);
        assert.deepEqual([state, dial.angle], [store.state, store.dial.angle]);
      }),
      { numRuns: 30 },
    );
  });

  it('tells nothing of the result until it rests', () => {
    const world = newWorld();
    const faces = [
      { text: 'a', code: 'A' },
      { text: 'b', code: 'B' },
    ];
    const store = new WheelStore({ faces, removeWinner: true, rounds: 1 }, world);
    const { odds } = store;
    const ends = hear(store, 'game-end');
    store.spin();
    world.clock.pass(4999);
    assert.deepEqual(store.state, {
      phase: 'spinning',
      prize: null,
      slices: ['a', 'b'],
      round: 1,
      finished: false,
    });
    assert.deepEqual([store.odds, store.coupons, ends, store.spin()], [odds, [], [], false]);
    world.clock.pass(1);
    assert.equal(store.coupons[0].code, ends[0].prize.toUpperCase());
  });

  it('ticks just as a peg is under the pointer, ever more slowly, and never after a restart', () => {
    const world = newWorld();
    const store = new WheelStore({ seed: 'ticks', faces: [...'abcdefghijklmnopqr'] }, world);
    const cues = [];
    store.cues.add((cue) => void cues.push({ cue, time: world.clock.now() }));
    store.spin();
    const { motion } = store.turning;
    world.clock.pass(5000);
    assert.match(cues.map(({ cue }) => cue).join(' '), /^spin( tick){30,} win$/);

    const times = cues.slice(1, -1).map(({ time }) => time);
    // Eighteen slices have a peg every 20 degrees.
    for (const time of times) assert.ok(turnsBetween(motion.angleAt(time) * 18, 0) < 1e-6);
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    assert.ok(Math.min(...gaps) >= 55);
    assert.deepEqual(
      gaps.slice(-8),
      gaps.slice(-8).sort((a, b) => a - b),
    );

    store.spin();
    store.restart();
    cues.length = 0;
    world.clock.pass(5000);
    assert.deepEqual(cues, []);
  });

  it('keeps a saved game when only a slice’s colour changes', () => {
    const world = newWorld();
    const open = (color) =>
      new WheelStore({ persist: 'x', faces: ['a', { text: 'b', color }] }, world);
    open('red').spin();
    assert.equal(open('blue').state.round, 1);
  });
});

describe('a wheel that waits for a server', () => {
  function ask(world) {
    const server = {};
    const resolveSpin = () =>
      new Promise((resolve, reject) => Object.assign(server, { resolve, reject }));
    const store = new WheelStore({ faces: [...'abcd'], resolveSpin }, world);
    store.spin();
    return { store, server };
  }

  it('slows from wherever it has got to, onto the slice named', async () => {
    const world = newWorld();
    const { store, server } = ask(world);
    world.clock.pass(1234);
    const reached = store.turning.motion.angleAt(1234);
    server.resolve({ prize: 'c' });
    await new Promise(setImmediate);
    assert.equal(store.turning.motion.angleAt(0), reached);
    assert.equal(
      sliceAt(
        endOf(store.turning),
        [...'abcd'].map((text) => ({ text })),
        'equal',
      ),
      'c',
    );
  });

  it('stops between two slices, with no prize, if the spin fails', async () => {
    const world = newWorld();
    const { store, server } = ask(world);
    server.resolve({ prize: 'c' });
    await new Promise(setImmediate);
    world.clock.pass(5000);
    store.spin();
    world.clock.pass(500);
    server.reject(new Error('down'));
    await new Promise(setImmediate);
    assert.ok(turnsBetween(endOf(store.turning), 0) < 1e-9);
    assert.deepEqual([store.state.phase, store.state.prize, store.state.round], ['idle', null, 1]);
  });
});
