import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { houseEdge } from '../../src/games/blackjack-table/rules.js';
import { choiceAt } from '../../src/games/blackjack-table/rules/coach/advice.js';
import { reasonFor } from '../../src/games/blackjack-table/rules/coach/reason.js';
import { tiesWithBest } from '../../src/games/blackjack-table/rules/coach/reckon.js';
import * as support from './blackjack-support.js';
import { adviceAt, assertNear, classic, play, RANKS, simple, sum } from './blackjack-support.js';

const mean = (values) => sum(values) / values.length;
const casino = (stack, words) => support.casino(stack, words, { decks: 'infinite' });
const facing = (first, second, up, options) =>
  support.facing(first, second, up, { decks: 'infinite', ...options });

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

describe('the coach with an infinite deck', () => {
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
      const { state, options } = casino(`9S AD 7H ${hole}`, 'deal');
      const choice = choiceAt(state, options);
      const advice = choice.advice();
      assertNear(advice.values.insure, (2 * 4 - 9) / 13 / 2);
      assert.deepEqual([advice.best, advice.values.decline], ['decline', 0]);
      assert.deepEqual(['insure', 'decline'].map(choice.isRight), [false, true]);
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
      assert.equal(adviceAt(match), null);
    }
  });

  it('counts a move that ties with the best as best', () => {
    const advice = { best: 'hit', values: { hit: -0.5, surrender: -0.5, stand: -0.500001 } };
    const verdicts = ['hit', 'surrender', 'stand', 'split'].map((type) =>
      tiesWithBest(advice, type),
    );
    assert.deepEqual(verdicts, [true, true, false, false]);
  });
});

describe('a reason', () => {
  function reasonAt({ state, options }, made) {
    return reasonFor(choiceAt(state, options).opinion(), options, made);
  }
  const late = { surrenderRule: 'late' };

  for (const [reason, match, made] of [
    ['whyHit', facing(10, 6, 10)],
    ['whyHitFreely', facing('A', 7, 9), 'stand'],
    ['whyWait', facing(10, 3, 6), 'hit'],
    ['whyStand', facing(10, 7, 10)],
    ['whyStand', classic('KS 2H 6D 5C', 'deal')],
    ['whyStandSoft', facing('A', 8, 6), 'double'],
    ['whyDouble', facing(6, 5, 6), 'hit'],
    ['whyNotDouble', facing(6, 4, 10), 'double'],
    ['whySplit', facing(8, 8, 6)],
    ['whySplitToLoseLess', facing(8, 8, 10)],
    ['whyNotSplit', facing(10, 10, 6), 'split'],
    ['whySurrender', facing(10, 6, 10, late), 'hit'],
    ['whyNotSurrender', facing(10, 2, 10, late), 'surrender'],
    ['whyDecline', casino('9S AD 7H KC', 'deal'), 'insure'],
  ]) {
    const { hands, dealer } = match.state;
    it(`for ${made ?? 'the best play'} with ${hands[0].cards} against ${dealer.total} is ${reason}`, () => {
      assert.equal(reasonAt(match, made), reason);
    });
  }

  it('quotes the chances of an infinite deck', () => {
    const { state, options } = facing(10, 6, 6);
    const { wins, busts } = choiceAt(state, options).opinion().odds;
    assertNear(busts, 8 / 13);
    assertNear(wins, (1 - 0.153699) / 2, 1e-6);
  });
});
