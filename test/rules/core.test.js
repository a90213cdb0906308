import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  attributeName,
  oneOf,
  readOptions,
  text,
  toggle,
  wholeNumber,
} from '../../src/engine/options.js';
import { Random } from '../../src/engine/random.js';
import { colorRules } from '../../src/games/color-guess/rules.js';
import { assertDistributed, startMatch } from '../support/rules.js';

function tally(size, draws, draw) {
  const counts = Array(size).fill(0);
  for (let index = 0; index < draws; index++) counts[draw(index)]++;
  return counts;
}

describe('the generator', () => {
  it('is uniform along one seed', () => {
    const random = Random.fromSeed('along');
    assertDistributed(tally(52, 52_000, () => random.below(52)));
  });

  it('is uniform in the first draw of seeds that barely differ', () => {
    assertDistributed(tally(64, 32_000, (index) => Random.fromSeed(`day ${index}`).below(64)));
  });

  it('has no bias towards low numbers in a range that does not divide 2³²', () => {
    const random = Random.fromSeed('bias');
    const third = 0x4000_0000;
    assertDistributed(tally(3, 9000, () => Math.floor(random.below(3 * third) / third)));
  });

  it('shuffles into every order equally often', () => {
    const random = Random.fromSeed('orders');
    const orders = new Map();
    const counts = tally(24, 24_000, () => {
      const order = random.shuffle([0, 1, 2, 3]).join('');
      if (!orders.has(order)) orders.set(order, orders.size);
      return orders.get(order);
    });
    assert.equal(orders.size, 24);
    assertDistributed(counts);
  });

  it('keeps every item in a shuffle, even a null', () => {
    const random = Random.fromSeed('gaps');
    for (let run = 0; run < 20; run++) {
      assert.deepEqual(random.shuffle([null, undefined, 1, 2]).sort(), [1, 2, null, undefined]);
    }
  });

  it('is checked by a test that a loaded die fails', () => {
    assert.throws(() => assertDistributed([1000, 1000, 1000, 1000, 1000, 1250]));
  });
});

describe('an option', () => {
  const options = {
    count: wholeNumber(1, 20, 6),
    mode: oneOf(['easy', 'hard'], 'easy'),
    hints: toggle(false),
    title: text(5),
  };
  const read = (name, input) => readOptions(options, { [name]: input });

  it('takes what is plainly meant', () => {
    const meant = [
      ...['08', ' 8 ', '+8', '8.0', '８', '\u00a08', 8].map((input) => ['count', input, 8]),
      ['mode', ' Hard\n', 'hard'],
      ...['', 'on', 'TRUE', ' yes', true].map((input) => ['hints', input, true]),
      ...['off', 'False', 'no', false].map((input) => ['hints', input, false]),
      ['title', '  ', null],
    ];
    for (const [name, input, value] of meant) {
      assert.deepEqual([read(name, input).values[name], read(name, input).problems], [value, []]);
    }
  });

  it('refuses the rest, for its default and a message that names what is allowed', () => {
    for (const input of [
      '1e1',
      '0',
      '21',
      '2.5',
      '1.000',
      '0x8',
      'abc',
      '',
      NaN,
      [8],
      {},
      Symbol(),
    ]) {
      const { values, problems } = read('count', input);
      assert.equal(values.count, 6);
      assert.match(problems[0].message, /^count.* was ignored: use a whole number from 1 to 20\.$/);
    }
    assert.equal(
      read('mode', 'x'.repeat(99)).problems[0].message,
      `mode="${'x'.repeat(40)}…" was ignored: use easy, hard.`,
    );
    assert.match(read('title', 'too long').problems[0].message, /at most 5 characters/);
  });

  it('has an attribute named after its property', () => {
    assert.deepEqual(['flipDelay', 'soft17', 'seed'].map(attributeName), [
      'flip-delay',
      'soft-17',
      'seed',
    ]);
  });
});

describe('a match', () => {
  it('finishes at 50,000 moves', () => {
    const match = startMatch(colorRules, 'long');
    let moves = 0;
    while (match.play({ type: 'next' })) moves++;
    assert.deepEqual([moves, match.state.finished, match.result.final], [50_000, true, true]);
  });
});
