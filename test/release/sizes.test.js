import assert from 'node:assert/strict';
import { it } from 'node:test';
import { DOWNLOADS } from '../../scripts/lib/budgets.js';

for (const { name, budget, ceiling, measure } of DOWNLOADS) {
  const limit = ceiling
    ? `ceiling of ${ceiling} bytes, being over its budget`
    : `budget of ${budget} bytes`;
  it(`${name} is within its ${limit}`, () => {
    const size = measure();
    if (size > budget)
      console.log(`${name} is ${size} gzipped bytes, over its budget of ${budget}.`);
    assert.ok(size <= (ceiling ?? budget), `It is ${size} bytes.`);
  });
}
