import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { replay, wheelOdds, wheelRules } from '../../src/rules.ts';
import { toRecord } from '../../src/engine/record.ts';
import {
  assertDistributed,
  fc,
  holdsForAnyPlay,
  startMatch,
  wildArgument,
} from '../support/rules.js';

const SPIN = { type: 'spin' };
const PRIZES = [
  { id: 'ten', text: '10% off', weight: 5, code: 'TEN-OFF' },
  { id: 'ship', text: 'Free shipping', weight: 3, code: 'SHIP' },
  { id: 'none', text: 'No luck', weight: 2, outcome: 'loss' },
];

const start = (options, seed = 'fair') => startMatch(wheelRules, seed, options);
const weighted = (weights) => weights.map((weight, index) => ({ text: `${index}`, weight }));

function spin(match, answer) {
  assert.ok(match.play(answer ? { ...SPIN, answer } : SPIN));
  return match.result;
}

function countPrizes(length, spins, next) {
  const counts = Array(length).fill(0);
  for (let count = 0; count < spins; count++) counts[next(count).prize]++;
  return counts;
}

describe('the wheel’s results', () => {
  it('follow any weights, spin after spin', () => {
    const anyWeights = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 2, maxLength: 12 });
    fc.assert(
      fc.property(anyWeights, fc.string(), (weights, seed) => {
        const match = start({ faces: weighted(weights) }, seed);
        assertDistributed(
          countPrizes(weights.length, 3000, () => spin(match)),
          weights,
        );
      }),
      { numRuns: 25 },
    );
  });

  it('follow the weights on the first spin of seeds that are much alike', () => {
    const weights = [50, 30, 19.5, 0.5];
    const faces = weighted(weights);
    assertDistributed(
      countPrizes(4, 6000, (visitor) => spin(start({ faces }, `${visitor}`))),
      weights,
    );
  });

  it('carry the slice’s id, outcome and code', () => {
    const match = start({ faces: PRIZES });
    const seen = new Set();
    while (seen.size < 3) {
      const { prize, outcome, code } = spin(match);
      seen.add(`${prize} ${outcome} ${code}`);
    }
    assert.deepEqual([...seen].sort(), ['none loss undefined', 'ship win SHIP', 'ten win TEN-OFF']);
  });

  it('are always a slice that was on the wheel, and replay', () => {
    holdsForAnyPlay(wheelRules, {
      options: fc.record({
        faces: fc.constantFrom(null, PRIZES, ['Ana', 'Ana', 'Rui']),
        removeWinner: fc.boolean(),
        remote: fc.boolean(),
      }),
      move: fc.oneof(
        fc.constant(SPIN),
        fc
          .oneof(wildArgument, fc.record({ prize: fc.constantFrom('ten', 'Ana', 'crown') }))
          .map((answer) => ({ ...SPIN, answer })),
      ),
      check(state, before, move, { options }) {
        assert.ok(before.slices.includes(state.prize));
        assert.equal(move.answer?.prize, options.remote ? state.prize : undefined);
        assert.equal(before.slices.length - state.slices.length, options.removeWinner ? 1 : 0);
        assert.equal(state.finished, state.slices.length === 0);
      },
    });
  });

  it('never change for a seed, as saved games depend on them', () => {
    const match = start({ faces: PRIZES });
    assert.equal(
      Array.from({ length: 8 }, () => spin(match).prize).join(' '),
      'ship ten ten ten none none ship none',
    );
  });
});

describe('remove-winner', () => {
  it('picks each name once, namesakes too, and then finishes', () => {
    const match = start({ faces: ['Ana', 'Rui', 'Ana', 'Bia'], removeWinner: true });
    const results = [1, 2, 3, 4].map(() => spin(match));
    assert.deepEqual(results.map(({ prize }) => prize).sort(), ['Ana', 'Ana', 'Bia', 'Rui']);
    assert.deepEqual(
      results.map(({ final }) => final),
      [false, false, false, true],
    );
    assert.equal(match.play(SPIN), false);
  });

  it('makes every order equally likely', () => {
    const counts = {};
    for (let seed = 0; seed < 3000; seed++) {
      const match = start({ faces: [...'abc'], removeWinner: true }, `${seed}`);
      const order = [1, 2, 3].map(() => spin(match).prize).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    assert.equal(Object.keys(counts).length, 6);
    assertDistributed(Object.values(counts));
  });
});

describe('a server’s answer', () => {
  it('decides the prize, and its code wins over the slice’s', () => {
    const match = start({ faces: PRIZES, remote: true });
    assert.equal(spin(match, { prize: 'ship' }).code, 'SHIP');
    const answer = { prize: 'ten', code: 'X-1', message: 'Yours!', data: { id: 4 } };
    assert.deepEqual(spin(match, answer), {
      round: 2,
      outcome: 'win',
      final: false,
      grade: null,
      ...answer,
    });
    assert.equal(replay(JSON.stringify(toRecord(match))).prize, 'ten');
  });

  it('can’t name a slice that has left', () => {
    const match = start({ faces: PRIZES, remote: true, removeWinner: true });
    spin(match, { prize: 'ten' });
    assert.equal(match.play({ ...SPIN, answer: { prize: 'ten' } }), false);
  });
});

describe('the slices', () => {
  it('have their share of the weights for odds, added up for a prize that is listed twice', () => {
    assert.deepEqual(wheelOdds({ faces: ['No luck', { text: 'Hat', weight: '2,0' }, 'No luck'] }), [
      { id: 'No luck', chance: 0.5 },
      { id: 'Hat', chance: 0.5 },
    ]);
  });

  it('take an outcome in any case', () => {
    const faces = ['a', 'b'].map((text) => ({ text, outcome: ' Loss' }));
    assert.equal(spin(start({ faces })).outcome, 'loss');
  });

  it('are refused with the name of the one at fault', () => {
    for (const [fields, cause] of [
      [{ weight: -1 }, /Entry 2 .“Hat”.: Write its chance as a number/],
      [{ weight: '' }, /Entry 2 .* chance/],
      [{ weight: 'often' }, /Entry 2 .* chance/],
      [{ outcome: 'lose' }, /Entry 2 .* “win” or “loss”/],
      [{ color: 'red;top:0' }, /Entry 2 .* colour/],
      [{ color: 'url(a.svg)' }, /Entry 2 .* colour/],
      [{ code: 'x'.repeat(101) }, /Entry 2 .* code can have at most 100/],
      [{ id: 'Pen' }, /Entry 2 .* is another prize/],
      [{ text: '', audio: 'hat.mp3' }, /Entry 2 .* a name or a picture/],
    ]) {
      assert.throws(() => wheelOdds({ faces: ['Pen', { text: 'Hat', ...fields }] }), cause);
    }
  });

  it('number from 2 to 1,000', () => {
    const wheelOf = (count) => wheelOdds({ faces: weighted(Array(count).fill(1)) });
    assert.deepEqual([wheelOf(2).length, wheelOf(1000).length], [2, 1000]);
    for (const count of [1, 1001])
      assert.throws(() => wheelOf(count), /2 to 1000 slices, and this list has 1/);
  });

  it('are left off the wheel at a weight of 0, down to the last one', () => {
    assert.deepEqual(start({ faces: weighted([1, 0, 3]) }).state.slices, ['0', '2']);
    assert.deepEqual(wheelOdds({ faces: weighted(['20%', '0%', '60%']) }), [
      { id: '0', chance: 0.25 },
      { id: '2', chance: 0.75 },
    ]);
    assert.equal(spin(start({ faces: weighted([0, 5]) })).prize, '1');
    assert.throws(() => wheelOdds({ faces: weighted([0, 0]) }), /this list has 0/);
  });
});

describe('weights written as percentages', () => {
  const chances = (weights) => wheelOdds({ faces: weighted(weights) }).map(({ chance }) => chance);

  it('are the chances, if they make up the whole', () => {
    assert.deepEqual(chances(['12,5 %', '37.5%', '50％']), [0.125, 0.375, 0.5]);
    assert.deepEqual(chances(['33%', '33%', '33%']), [1 / 3, 1 / 3, 1 / 3]);
  });

  it('are refused if they would mean something else', () => {
    assert.throws(() => chances(['10%', '30%']), /add up to 40%, not 100%/);
    assert.throws(() => chances(['99%', undefined]), /Entry 2 .* chance in %/);
  });
});
