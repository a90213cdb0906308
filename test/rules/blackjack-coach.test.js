import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { houseEdge } from '../../src/games/blackjack-table/rules.js';
import {
  advise,
  chartPlace,
  isBestMove,
  strategyChart,
} from '../../src/games/blackjack-table/rules/coach.js';
import { casino, classic, moveOf, play, RANKS, simple, sum } from './blackjack-support.js';

const adviceAt = ({ state, options }) => advise(state, options);
const mean = (values) => sum(values) / values.length;
const assertNear = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-12, `${actual} is not ${expected}`);

/** Deals a hand against a face-up card, and declines any insurance. */
function facing(first, second, up, options) {
  const match = casino(`${first}S ${up}H ${second}D 5C`, 'deal', options);
  return up === 'A' ? play(match, 'no') : match;
}

describe('houseEdge', () => {
  it('gives the known figures for an infinite deck', () => {
    assert.equal((100 * houseEdge({})).toFixed(6), '0.511734');
    assert.equal((100 * houseEdge({ soft17: 'hit' })).toFixed(6), '0.731096');
  });

  it('charges 6:5 three tenths of a bet for each natural that is paid', () => {
    const natural = 2 * (1 / 13) * (4 / 13);
    assertNear(houseEdge({ blackjackPays: '6:5' }) - houseEdge(), 0.3 * natural * (1 - natural));
  });

  it('falls with surrender and rises without doubling after a split', () => {
    assert.ok(houseEdge({ surrenderRule: ' Late ' }) < houseEdge());
    assert.ok(houseEdge({ doubleAfterSplit: 'off' }) > houseEdge({ doubleAfterSplit: 'on' }));
    assert.equal(houseEdge({ doubleAfterSplit: false }), houseEdge({ doubleAfterSplit: 'off' }));
  });

  it('throws on a bad option, and names it', () => {
    assert.throws(() => houseEdge({ soft17: 'fold' }), /soft-17="fold" is not allowed: use stand/);
    assert.throws(() => houseEdge({ surrender: 'late' }), /"surrender" is none of .*surrenderRule/);
    assert.throws(() => houseEdge({ rules: 'classic' }), /only rules="casino"/);
    assert.throws(() => houseEdge('hit'), /use an object/);
  });
});

describe('the coach at a casino table', () => {
  it('gives the published values of standing', () => {
    const published = {
      6: [-0.292784, -0.153699, -0.475375, -0.54043, -0.666951],
      8: [0.121742, 0.283444, 0.399554, -0.178301, -0.100199],
      K: [0.639987, 0.703959, 0.773227, 0.554538, 0.65547],
    };
    for (const [second, values] of Object.entries(published)) {
      const stand = (up) => Number(adviceAt(facing(10, second, up)).values.stand.toFixed(6));
      assert.deepEqual([2, 6, 7, 10, 'A'].map(stand), values);
    }
  });

  it("follows the table's rules", () => {
    const best = (...hand) => adviceAt(facing(...hand)).best;
    assert.deepEqual(
      [best(10, 6, 10), best(10, 6, 10, { surrenderRule: 'late' })],
      ['hit', 'surrender'],
    );
    assert.deepEqual([best(4, 4, 6), best(4, 4, 6, { doubleAfterSplit: false })], ['split', 'hit']);
    assert.deepEqual([best('A', 8, 6), best('A', 8, 6, { soft17: 'hit' })], ['stand', 'double']);
    assert.deepEqual([best(5, 6, 6), best(5, 6, 6, { startChips: 10 })], ['double', 'hit']);
  });

  it('values a split less as the four hands are used up', () => {
    const match = casino('8S 6H 8D 5C 8H 8C', 'deal');
    const [first, second, third] = ['', 'split', 'split'].map(
      (word) => adviceAt(play(match, word)).values.split,
    );
    assert.ok(first > second && second > third);
    // The last split leaves two plain hands, each worth an 8 with any card and no split.
    const plain = (rank) =>
      Math.max(...Object.values({ ...adviceAt(facing(8, rank, 6)).values, split: -1 }));
    const lastSplit = casino('8S 6H 8D 5C 8H KS KD 8C', 'deal split split stand stand');
    assertNear(adviceAt(lastSplit).values.split, 2 * mean(RANKS.map(plain)));
  });

  it('advises against insurance, whatever the hole card', () => {
    for (const hole of ['KC', '5C']) {
      const advice = adviceAt(casino(`9S AD 7H ${hole}`, 'deal'));
      assertNear(advice.values.insure, (2 * 4 - 9) / 13 / 2);
      assert.deepEqual([advice.best, advice.values.decline], ['decline', 0]);
      assert.deepEqual(
        ['yes', 'no'].map((word) => isBestMove(advice, moveOf(word))),
        [false, true],
      );
    }
  });
});

describe('the coach at a classic table', () => {
  /** The mean result of the moves, by the rules themselves, over every way the stack can go on. */
  function byEnumeration(stack, words) {
    const results = RANKS.map((rank) => {
      const longer = `${stack} ${rank}C`;
      const { hands, dealer } = classic(longer, words).state;
      const isSettled = hands[0].cards.length + dealer.cards.length <= longer.split(' ').length;
      return isSettled
        ? { win: 1, tie: 0, loss: -1 }[hands[0].outcome]
        : byEnumeration(longer, words);
    });
    return mean(results);
  }

  it('agrees with playing out every card', () => {
    const { values } = adviceAt(classic('KS 10H 8D 5C', 'deal'));
    assertNear(values.stand, byEnumeration('KS 10H 8D', 'deal stand'));
  });

  it('knows that the hole card under an ace is not another ace', () => {
    // Against 13, every hole card but a 2 wins for the computer, and the 2 ties.
    assertNear(adviceAt(classic('KS AH 3D 5C', 'deal')).values.stand, -11 / 12);
  });

  it('counts a drawn ace as 11', () => {
    assert.equal(adviceAt(classic('KS 6H QD 5C', 'deal')).values.hit, -1);
  });
});

describe('advice', () => {
  it('is absent when there is nothing to decide', () => {
    for (const match of [casino(null, ''), simple(null, 'deal'), classic(null, 'leave')]) {
      assert.deepEqual([adviceAt(match), chartPlace(match.state)], [null, null]);
    }
  });

  it('counts a move that ties with the best as best', () => {
    const advice = { best: 'hit', values: { hit: -0.5, surrender: -0.5, stand: -0.500001 } };
    const verdicts = ['hit', 'surrender', 'stand', 'split'].map((type) =>
      isBestMove(advice, { type }),
    );
    assert.deepEqual(verdicts, [true, true, false, false]);
  });

  for (const [name, match] of [
    ['classic', classic(null, '')],
    ['casino', casino(null, '', { surrenderRule: 'late', soft17: 'hit', startChips: 1_000_000 })],
  ]) {
    it(`covers exactly the actions allowed, and agrees with the ${name} chart`, () => {
      const { upCards, rows } = strategyChart(match.options);
      while (match.round < 1000) {
        const { state } = match;
        const place = chartPlace(state);
        if (!place) {
          play(match, state.phase === 'playing' ? 'no' : 'deal');
          continue;
        }
        const { best, values } = adviceAt(match);
        assert.deepEqual(Object.keys(values), state.actions);
        const row = rows.find(({ kind, value }) => kind === place.kind && value === place.value);
        const cell = row.cells[upCards.indexOf(place.upCard)];
        assert.equal(best, state.actions.includes(cell.best) ? cell.best : cell.otherwise);
        play(match, best);
      }
    });
  }

  it('has no chart under the simple rules', () => {
    assert.deepEqual(strategyChart(simple(null, '').options).rows, []);
  });
});
