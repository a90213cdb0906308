import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { openRecord, parseRecord, toRecord } from '../../src/engine/record.js';
import { slotsOdds, slotsRules } from '../../src/games/fortune-slots/rules.js';
import {
  assertDistributed,
  fc,
  holdsForAnyPlay,
  startMatch,
  wildArgument,
} from '../support/rules.js';

const SYMBOLS = '🍒 🍋 🔔 ⭐ 🍉 🍇 💎 🍀 🎰 🍓 🥝 🍍'.split(' ');
const LINES = '012 345 678 036 147 258 048 246'.split(' ').map((line) => [...line].map(Number));
const PUBLISHED_CHANCE = 280_051_080 / 12 ** 9;
const MAX_CREDITS = 1_000_000_000;
const SPIN = { type: 'spin' };

const linesOf = (grid) => LINES.filter((line) => line.every((at) => grid[at] === grid[line[0]]));
const weighted = (weights) => weights.map((weight, index) => ({ text: `s${index}`, weight }));
const remoteMatch = (options) =>
  startMatch(slotsRules, 'remote', { remote: true, faces: ['a', 'b', 'c'], ...options });

function spins(count, options) {
  const match = startMatch(slotsRules, 'many', { startCredits: count, ...options });
  return Array.from({ length: count }, () => match.play(SPIN) && match.result);
}

describe('a spin', () => {
  it('costs 1 of 10 credits, and is refused once they are gone', () => {
    const match = startMatch(slotsRules, 'broke', { prize: 0 });
    assert.deepEqual(match.state, {
      ...{ phase: 'idle', credits: 10, grid: null, lines: [] },
      ...{ round: 0, finished: false },
    });
    for (let left = 9; left >= 0; left--) {
      assert.ok(match.play(SPIN));
      assert.equal(match.state.credits, left);
    }
    assert.equal(match.play(SPIN), false);
  });

  it('pays 50 once, however many lines match', () => {
    const match = remoteMatch();
    match.play({ type: 'spin', answer: { grid: Array(9).fill('a') } });
    assert.equal(match.state.lines.length, 8);
    assert.deepEqual([match.result.prize, match.state.credits], [50, 59]);
  });

  it('never takes the balance past its limit', () => {
    const match = remoteMatch({ startCredits: MAX_CREDITS });
    assert.equal(match.play({ type: 'addCredits', amount: 1 }), false);
    match.play({ type: 'spin', answer: { win: true } });
    assert.deepEqual([match.result.prize, match.state.credits], [1, MAX_CREDITS]);
  });

  it('lands each reel on twelve symbols alike, apart from its neighbour, and wins as published', () => {
    const results = spins(40_000);
    for (let cell = 0; cell < 9; cell++) {
      const pairs = Array(144).fill(0);
      const at = (grid, index) => SYMBOLS.indexOf(grid[index % 9]);
      for (const { grid } of results) pairs[at(grid, cell) * 12 + at(grid, cell + 1)]++;
      assertDistributed(pairs);
    }
    const wins = results.filter(({ outcome }) => outcome === 'win').length;
    assertDistributed([wins, results.length - wins], [PUBLISHED_CHANCE, 1 - PUBLISHED_CHANCE]);
  });

  it('follows the weights, and adds up those of a symbol listed twice', () => {
    const faces = ['a', { text: 'b', weight: '0,5' }, { text: 'c', weight: 4 }, 'a'];
    const drawn = spins(3000, { faces }).flatMap(({ grid }) => grid);
    const counts = ['a', 'b', 'c'].map((id) => drawn.filter((each) => each === id).length);
    assertDistributed(counts, [2, 0.5, 4]);
  });

  it('keeps the books through any play', () => {
    holdsForAnyPlay(slotsRules, {
      options: fc.record({
        startCredits: fc.nat(20),
        cost: fc.integer({ min: 1, max: 5 }),
        prize: fc.nat(9),
        remote: fc.boolean(),
        faces: fc.constantFrom(null, ['a', 'b', 'c']),
        rounds: fc.constantFrom(null, 5),
      }),
      move: fc.oneof(
        fc.constant(SPIN),
        fc.record({
          type: fc.constant('spin'),
          answer: fc.oneof(wildArgument, fc.record({ win: fc.boolean() })),
        }),
        fc.record({ type: fc.constant('addCredits'), amount: fc.oneof(fc.nat(9), wildArgument) }),
      ),
      check(state, before, move, { options }) {
        const prize = state.lines.length ? options.prize : 0;
        const change = move.type === 'spin' ? prize - options.cost : move.amount;
        assert.equal(state.credits, before.credits + change);
        assert.ok(Number.isInteger(state.credits) && state.credits >= 0);
        assert.deepEqual(
          state.lines.map(({ cells }) => cells),
          state.grid ? linesOf(state.grid) : [],
        );
      },
    });
  });
});

describe('the odds', () => {
  const assertNear = (actual, expected) =>
    assert.ok(Math.abs(actual - expected) < 1e-12, `${actual} is not ${expected}`);

  it('are the published ones for the default machine', () => {
    assertNear(slotsOdds().win, PUBLISHED_CHANCE);
    assertNear(slotsOdds().payback, PUBLISHED_CHANCE * 50);
    assertNear(slotsOdds({ cost: 4, prize: 10 }).payback, PUBLISHED_CHANCE * 2.5);
  });

  for (const weights of [
    [1, 1],
    [9, 0.5],
    [1, 2, 3],
    [5, 1, 1, 0.25],
  ]) {
    it(`equal a count of every grid, for the weights ${weights}`, () => {
      const total = weights.reduce((sum, weight) => sum + weight);
      const count = (grid) =>
        grid.length === 9
          ? Math.sign(linesOf(grid).length)
          : weights.reduce((sum, weight, id) => sum + (weight / total) * count([...grid, id]), 0);
      assertNear(slotsOdds({ faces: weighted(weights) }).win, count([]));
    });
  }

  it('are refused, with the cause, for options that make no machine', () => {
    assert.throws(() => slotsOdds({ cost: 0 }), /cost="0".*from 1/);
    assert.throws(() => slotsOdds({ faces: ['a', 'a'] }), /2 to 50 different symbols/);
    assert.throws(() => slotsOdds({ faces: weighted(Array(51).fill(1)) }), /2 to 50/);
    const lookalikes = ['a', { id: 'other', text: 'a' }];
    assert.throws(() => slotsOdds({ faces: lookalikes }), /Entry 2 .* looks the same/);
  });
});

describe("a server's answer", () => {
  it('gets a grid that agrees, even with two lopsided symbols', () => {
    const match = remoteMatch({ faces: weighted([1_000_000, 0.000_001]), startCredits: 999 });
    for (let spin = 0; spin < 300; spin++) {
      match.play({ type: 'spin', answer: { win: false } });
      assert.deepEqual(linesOf(match.state.grid), []);
      match.play({ type: 'spin', answer: { win: true, symbol: 's1' } });
      const { grid } = match.state;
      assert.deepEqual(new Set(linesOf(grid).map(([cell]) => grid[cell])), new Set(['s1']));
    }
  });

  it('keeps its message and data until the next spin', () => {
    const match = remoteMatch();
    const extras = { message: 'Code X1', data: { coupon: ['X1'] } };
    match.play({ type: 'spin', answer: { win: true, ...extras } });
    const { state, result } = openRecord(slotsRules, parseRecord(toRecord(match)));
    for (const { message, data } of [state, result]) assert.deepEqual({ message, data }, extras);
    match.play({ type: 'spin', answer: { win: false } });
    assert.equal('message' in match.state, false);
  });

  it('is refused when it is malformed, too long or at odds with itself', () => {
    const bad = [
      ...[undefined, null, 'win', [], {}, { win: 'yes' }, { win: true, symbol: 'z' }],
      ...[{ grid: [...'abcabcab'] }, { grid: [...'abcabcabz'] }, { grid: 'abcabcabc' }],
      { grid: [...'aaabcbcbc'], win: false },
      { grid: [...'aaabcbcbc'], symbol: 'b' },
      { win: true, message: 7 },
      { win: true, message: 'x'.repeat(501) },
      { win: true, data: 'x'.repeat(4000) },
    ];
    for (const answer of bad) {
      assert.equal(remoteMatch().play({ type: 'spin', answer }), false, JSON.stringify(answer));
    }
  });

  it('is in every spin of a remote record, and in none of a local one', () => {
    const open = (remote, move) =>
      openRecord(slotsRules, {
        game: 'fortune-slots',
        seed: 's',
        options: { remote },
        moves: [move],
      });
    assert.throws(() => open(true, SPIN), { cause: 'move' });
    assert.throws(() => open(false, { type: 'spin', answer: { win: true } }), { cause: 'move' });
  });

  it('finishes the game before the record grows too long to open', () => {
    const match = remoteMatch();
    const answer = { win: true, data: 'x'.repeat(3990) };
    while (match.play({ type: 'spin', answer }));
    assert.equal(match.result.final, true);
    assert.deepEqual(openRecord(slotsRules, parseRecord(toRecord(match))).state, match.state);
  });
});

describe('symbols as prizes', () => {
  const faces = [{ text: 'a', code: 'COFFEE' }, 'b', 'c', { text: 'd', code: 'CAKE', weight: 0 }];

  it('give their code for a line of them, and never come up at a weight of 0', () => {
    const match = startMatch(slotsRules, 'codes', { faces, startCredits: 200 });
    const codes = new Set();
    for (let count = 0; count < 200; count++) {
      match.play(SPIN);
      const { grid, code } = match.result;
      assert.ok(!grid.includes('d'));
      assert.equal(code, linesOf(grid).some(([at]) => grid[at] === 'a') ? 'COFFEE' : undefined);
      codes.add(code);
    }
    assert.equal(codes.size, 2);
  });

  it('give way to a server’s code', () => {
    const match = remoteMatch({ faces });
    const codes = [undefined, 'OWN'].map((code) => {
      match.play({ ...SPIN, answer: { win: true, symbol: 'a', code } });
      return match.result.code;
    });
    assert.deepEqual(codes, ['COFFEE', 'OWN']);
  });

  it('are refused if one has two codes', () => {
    const twice = [...faces, { text: 'a', code: 'TEA' }];
    assert.throws(() => slotsOdds({ faces: twice }), /Entry 5 .* another prize/);
  });
});
