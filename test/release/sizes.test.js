import assert from 'node:assert/strict';
import { it } from 'node:test';
import { DOWNLOADS } from '../../scripts/lib/budgets.js';

for (const { name, budget, measure } of DOWNLOADS) {
  it(`${name} is within its budget of ${budget} bytes`, () => {
    const size = measure();
    assert.ok(size <= budget, `It is ${size} bytes.`);
  });
}
