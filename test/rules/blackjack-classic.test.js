import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertDistributed } from '../support/rules.js';
import { CARDS, cardsOn, classic, play, simple } from './blackjack-support.js';

const totals = ({ state }) => [state.hands[0].total, state.dealer.total, state.hands[0].outcome];

describe('the simple blackjack rules', () => {
  it('show both hands at once, and the higher total wins', () => {
    assert.deepEqual(totals(simple('AS KD 9H QC', 'deal')), [20, 20, 'tie']);
    assert.deepEqual(totals(simple('2S 2D 3H 2C', 'deal')), [5, 4, 'win']);
    assert.deepEqual(totals(simple('JS AD 10H 10C', 'deal')), [20, 21, 'loss']);
  });

  it('deal all four again, unseen, when either hand is two aces', () => {
    const match = simple('AS 2D AH 3C  4S AD 5H AC  AS AD 7H 8C', 'deal');
    assert.deepEqual(cardsOn(match.state), ['AD', '8C', 'AS', '7H']);
    assert.equal(match.round, 1);
  });
});

describe('the classic blackjack rules', () => {
  it('hide the hole card, and leave it out of the total', () => {
    assert.deepEqual(classic('3C QS JH KD', 'deal').state, {
      phase: 'playing',
      hands: [{ cards: ['3C', 'JH'], total: 13, outcome: null }],
      dealer: { cards: ['QS', null], total: 10 },
      actions: ['hit', 'stand'],
      tally: { win: 0, loss: 0, tie: 0 },
      round: 1,
      finished: false,
    });
  });

  it('end a round with both hands in its result', () => {
    assert.deepEqual(classic('3C QS JH KD 5D', 'deal hit stand').result, {
      round: 1,
      outcome: 'loss',
      hands: [{ cards: ['3C', 'JH', '5D'], total: 18, outcome: 'loss' }],
      dealer: { cards: ['QS', 'KD'], total: 20 },
      final: false,
      grade: null,
    });
  });

  it('count an ace as 11 always, and draw nothing against a player over 21', () => {
    assert.deepEqual(totals(classic('5C 2S 6H 2D AD', 'deal hit')), [22, 4, 'loss']);
  });

  it("have the computer draw until it has at least the player's total", () => {
    assert.deepEqual(totals(classic('KC 9S QH 9D 2C', 'deal stand')), [20, 20, 'tie']);
    assert.deepEqual(totals(classic('KC 9S QH 9D AC', 'deal stand')), [20, 29, 'win']);
    assert.deepEqual(totals(classic('2C 2S 3H 2D 2H', 'deal stand')), [5, 6, 'loss']);
  });

  it('stop asking at 21, whether dealt or drawn', () => {
    assert.deepEqual(totals(classic('AC KS KH 5D 6C', 'deal')), [21, 21, 'tie']);
    assert.deepEqual(totals(classic('5C KS 6H KD QC 2C', 'deal hit')), [21, 22, 'win']);
  });

  it('let the player leave between rounds and come back to the same tally', () => {
    const match = classic('KC 9S QH 9D 2C  2S 2H 2D 2C', 'leave');
    assert.deepEqual([match.state.phase, match.state.actions], ['left', ['deal']]);
    play(match, 'deal stand leave deal');
    assert.deepEqual(match.state.tally, { win: 0, loss: 0, tie: 1 });
    assert.equal(match.play({ type: 'leave' }), false);
  });

  it('begin with a hand when told to deal at once', () => {
    const { state, events } = classic('3C QS JH KD', '', { autoDeal: '' });
    assert.deepEqual(state.hands[0].cards, ['3C', 'JH']);
    assert.deepEqual(events, [{ type: 'game-start', detail: { round: 1 } }]);
  });

  it('draw each of the 52 cards with equal chance, with replacement', () => {
    const counts = new Map(CARDS.map((card) => [card, 0]));
    const match = classic(null, '');
    let twins = 0;
    for (let round = 0; round < 10_000; round++) {
      const { hands } = play(match, 'deal').state;
      if (hands[0].cards[0] === hands[0].cards[1]) twins++;
      if (match.state.phase !== 'playing') continue;
      // The first two cards can't both be aces, so only later ones are free of any condition.
      const drawn = play(match, 'hit').state.hands[0].cards[2];
      counts.set(drawn, counts.get(drawn) + 1);
      if (match.state.phase === 'playing') play(match, 'stand');
    }
    assertDistributed([...counts.values()]);
    assertDistributed([twins, 10_000 - twins], [48, 52 * 52 - 16 - 48]);
  });
});
