// What the tests of the pure rules share. They run in Node, against the source.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Match, matchOptions } from '../../src/engine/match.js';
import { readOptions } from '../../src/engine/options.js';
import { openRecord, parseRecord, toRecord } from '../../src/engine/record.js';

fc.configureGlobal({
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? 100),
});

export { fc };

export function startMatch(rules, seed, options = {}) {
  const { values, problems } = readOptions(matchOptions(rules), options);
  assert.deepEqual(problems, []);
  return new Match(rules, seed, values);
}

/** Arguments that no move should choke on. */
export const wildArgument = fc.oneof(
  fc.constantFrom(undefined, null, NaN, -1, 0.5, Infinity, 1e21, '0', '', true, [], {}),
  fc.jsonValue({ maxDepth: 1 }),
);

/**
 * Plays random moves, legal or not. A refused move must change nothing, `check(state, before, move,
 * match)` must hold after each accepted one, and the record must replay to the same state.
 */
export function holdsForAnyPlay(rules, { options, move, check }) {
  const moves = fc.array(move, { maxLength: 120, size: 'max' });
  fc.assert(
    fc.property(fc.string(), options, moves, (seed, chosenOptions, chosenMoves) => {
      const match = startMatch(rules, seed, chosenOptions);
      for (const each of chosenMoves) {
        const before = structuredClone(match.state);
        if (match.play(each)) check(match.state, before, each, match);
        else assert.deepEqual(match.state, before);
      }
      assert.deepEqual(openRecord(rules, parseRecord(toRecord(match))).state, match.state);
    }),
  );
}

/**
 * A chi-squared test of counts against weights (equal, unless given). A fair source fails it about
 * once in 30,000 seeds, by the Wilson–Hilferty approximation at four standard deviations.
 */
export function assertDistributed(counts, weights = counts.map(() => 1)) {
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const scale = sum(counts) / sum(weights);
  const statistic = sum(
    weights.map((weight, index) => (counts[index] - weight * scale) ** 2 / (weight * scale)),
  );
  const freedom = weights.length - 1;
  const spread = 2 / (9 * freedom);
  const bound = freedom * (1 - spread + 4 * Math.sqrt(spread)) ** 3;
  assert.ok(statistic < bound, `χ² is ${statistic}, over ${bound}, for ${counts}`);
}
