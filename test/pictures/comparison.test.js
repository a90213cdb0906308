// The comparison forgives antialiasing, and must still see the small changes that a person would.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { useCamera } from './lib/camera.js';
import { lookAlike } from './lib/compare.js';

const CHANGES = {
  'a figure moved by two pixels': 'color-guess::part(score) { translate: 2px }',
  'a slightly warmer ground': 'color-guess { --fl-color-board: #fff3e8 }',
  'square corners on a button': 'color-guess::part(button) { border-radius: 0 }',
};

const photograph = useCamera();

it('tells a scene from the same with a small change, and not from itself', async () => {
  const shoot = (css) => photograph('color-guess', 'Solved', css);
  const original = await shoot();
  assert.ok(lookAlike(original, await shoot()));
  for (const [change, css] of Object.entries(CHANGES)) {
    assert.ok(!lookAlike(original, await shoot(css)), `It missed ${change}.`);
  }
});
