import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { matchOptions } from '../../src/engine/match.js';
import {
  blackjackRules,
  colorRules,
  memoryRules,
  readOptions,
  RecordError,
  replay,
  slotsRules,
} from '../../src/rules.js';
import { fc, wildArgument } from '../support/rules.js';

// Games that a release has saved. Never edit them: every later version must open them as they are.
const FORMAT_1 = JSON.parse(readFileSync('test/fixtures/format-1.json', 'utf8'));
const RECORDS = Object.values(FORMAT_1).map(({ record }) => record);

const refusal = (cause) => ({ name: 'RecordError', cause });

describe('a record of format 1', () => {
  for (const [name, { record, state }] of Object.entries(FORMAT_1)) {
    it(`of ${name} replays to the state that it was saved in`, () => {
      assert.deepEqual(replay(record), state);
      assert.deepEqual(replay(JSON.stringify(record), record), state);
    });
  }
});

describe('replay', () => {
  const { record } = FORMAT_1['fortune-slots'];

  it('holds a record to the seed and the options that are expected, defaults included', () => {
    assert.ok(replay(record, { seed: record.seed, options: { cost: '1' } }));
    assert.throws(() => replay(record, { seed: 'another' }), refusal('seed'));
    assert.throws(() => replay(record, { options: { cost: 2 } }), refusal('options'));
    assert.throws(() => replay(record, { options: { cots: 1 } }), refusal('options'));
    const richer = { ...record, options: { startCredits: 1000 } };
    assert.throws(() => replay(richer, { options: {} }), refusal('options'));
  });

  it('names the cause of each kind of bad record', () => {
    assert.throws(() => replay('{'), refusal('damaged'));
    assert.throws(() => replay({ ...record, options: { cost: 0 } }), refusal('damaged'));
    assert.throws(() => replay({ ...record, format: 2 }), refusal('format'));
    assert.throws(() => replay({ ...record, game: 'chess' }), refusal('game'));
    assert.throws(
      () => replay({ ...record, moves: [{ type: 'addCredits', amount: -5 }] }),
      refusal('move'),
    );
    assert.throws(() => replay({ ...record, seed: 'x'.repeat(2000) }), refusal('limit'));
    assert.throws(() => replay(JSON.stringify(record) + ' '.repeat(4_000_000)), refusal('limit'));
  });

  it('refuses too many moves without reading one', () => {
    const moves = Object.defineProperty(Array(50_001), 0, {
      get: () => assert.fail('A move was read.'),
    });
    assert.throws(() => replay({ ...record, moves }), refusal('limit'));
  });
});

function assertAcceptedOrRefused(input) {
  try {
    assert.equal(typeof replay(input).phase, 'string');
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    assert.match(error.message, /^The record .+\.$/s);
  }
}

const pathsIn = (value, path = []) => [
  path,
  ...(value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))
    : []),
];

describe('fuzzed input', () => {
  const runs = { numRuns: fc.readConfigureGlobal().numRuns * 15 };
  const anything = fc.oneof(
    wildArgument,
    fc.anything({ withBigInt: true, withNullPrototype: true }),
    fc.integer(),
  );

  it('of any kind is refused by replay, with a cause', () => {
    fc.assert(fc.property(anything, assertAcceptedOrRefused), runs);
  });

  it('in any one place of a record is accepted, or refused with a cause', () => {
    const mutants = fc.constantFrom(...RECORDS).chain((record) => {
      const short = { ...record, moves: record.moves.slice(0, 8) };
      return fc.tuple(fc.constant(short), fc.constantFrom(...pathsIn(short).slice(1)), anything);
    });
    fc.assert(
      fc.property(mutants, ([record, path, value]) => {
        const mutant = structuredClone(record);
        path.slice(0, -1).reduce((parent, key) => parent[key], mutant)[path.at(-1)] = value;
        assertAcceptedOrRefused(mutant);
      }),
      runs,
    );
  });

  it("spliced into a record's text is accepted, or refused with a cause", () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...RECORDS),
        fc.nat(400),
        fc.nat(3),
        fc.string({ maxLength: 3 }),
        (record, at, cut, text) => {
          const json = JSON.stringify(record);
          assertAcceptedOrRefused(json.slice(0, at) + text + json.slice(at + cut));
        },
      ),
      runs,
    );
  });

  for (const rules of [memoryRules, colorRules, blackjackRules, slotsRules]) {
    it(`as the options of ${rules.name} gives a game whose record opens again`, () => {
      const table = matchOptions(rules);
      const words = fc.constantFrom(
        'casino',
        'all',
        'on',
        'hit',
        'AS AS',
        '4',
        '600',
        ['a', 'b'],
        [{ pair: 1, text: 'a' }, 'b', 'c'],
      );
      const input = fc.dictionary(
        fc.constantFrom(...Object.keys(table)),
        fc.oneof(anything, words, fc.nat(20), fc.string({ unit: 'grapheme' })),
      );
      fc.assert(
        fc.property(input, (given) => {
          const { values, problems } = readOptions(table, given);
          // Each refusal says what to do, which a stray TypeError's message wouldn't.
          for (const { message } of problems)
            assert.match(
              message,
              /was (ignored|refused): (?!Cannot|.*is not a function|.*not iterable)/s,
            );
          assert.doesNotThrow(() =>
            replay({ format: 1, game: rules.name, seed: 'fuzz', options: values, moves: [] }),
          );
        }),
        runs,
      );
    });
  }
});
