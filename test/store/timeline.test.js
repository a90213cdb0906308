import assert from 'node:assert/strict';
import { it } from 'node:test';
import { PausableClock } from '../../src/store/clock.ts';
import { Timeline } from '../../src/store/timeline.ts';
import { TestClock } from '../support/world.js';

const STEPS = [
  { cue: 'lift' },
  { cue: 'roll', view: { face: 1 }, milliseconds: 100 },
  { cue: 'land', view: { face: 2 }, milliseconds: 50 },
];

function start() {
  const time = new TestClock();
  const clock = new PausableClock(time);
  const log = [];
  const timeline = new Timeline(clock, {
    cued: (cue) => log.push(`${cue} at ${time.now()}`),
    advanced() {},
  });
  timeline.play(STEPS, () => log.push(`end at ${time.now()}`));
  return { time, clock, timeline, log };
}

it('gives each cue as its step begins, and ends after the last step', () => {
  const { time, timeline, log } = start();
  time.pass(99);
  assert.deepEqual([timeline.running, timeline.step.view], [true, { face: 1 }]);
  time.pass(500);
  assert.deepEqual(log, ['lift at 0', 'roll at 0', 'land at 100', 'end at 150']);
  assert.equal(timeline.running, false);
});

it('skips to its end in silence, and ends only once', () => {
  const { time, timeline, log } = start();
  timeline.skip();
  time.pass(500);
  assert.deepEqual(log, ['lift at 0', 'roll at 0', 'end at 0']);
  assert.deepEqual(timeline.step.view, { face: 2 });
});

it('never ends once it is cleared', () => {
  const { time, timeline, log } = start();
  timeline.clear();
  time.pass(500);
  assert.deepEqual(log, ['lift at 0', 'roll at 0']);
});

it('stands still with its clock, and then has just what was left to go', () => {
  const { time, clock, log } = start();
  time.pass(30);
  clock.pause();
  time.pass(1000);
  clock.resume();
  time.pass(1000);
  assert.deepEqual(log.slice(2), ['land at 1100', 'end at 1150']);
});
