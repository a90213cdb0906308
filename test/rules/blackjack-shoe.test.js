import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { blackjackRules } from '../../src/games/blackjack-table/rules.js';
import { assertDistributed, fc, startMatch } from '../support/rules.js';
import { CARDS, cardsOn, casino, moveOf, play } from './blackjack-support.js';

const RICH = { rules: 'casino', startChips: 1_000_000 };

/** Plays a round so as to use many cards: every split, then hits to the end. */
function playGreedily(match) {
  play(match, 'deal');
  while (match.state.phase === 'playing') {
    const { actions } = match.state;
    match.play(moveOf(['split', 'hit'].find((type) => actions.includes(type)) ?? 'no'));
  }
  return match.state;
}

const mostCopies = (cards) =>
  Math.max(...CARDS.map((card) => cards.filter((other) => other === card).length));

describe('a shoe', () => {
  it('deals only cards that it holds, and is reshuffled once three quarters are gone', () => {
    const decks = fc.constantFrom(1, 1, 2, 6);
    const stack = fc.shuffledSubarray(CARDS);
    fc.assert(
      fc.property(fc.string(), decks, stack, (seed, decks, stack) => {
        const match = startMatch(blackjackRules, seed, { ...RICH, decks, stack });
        let gone = [];
        for (let round = 0; round < 25 * decks; round++) {
          const state = playGreedily(match);
          const cards = cardsOn(state);
          const isDue = gone.length >= 39 * decks || gone.length + cards.length > 52 * decks;
          assert.equal(state.reshuffled, isDue);
          gone = isDue ? cards : [...gone, ...cards];
          assert.ok(mostCopies(gone) <= decks);
        }
      }),
    );
  });

  it('finishes four split hands from the discards when one deck runs out', () => {
    // Nine rounds, of which two take a fifth card, leave 14 cards: one too many to reshuffle.
    const early = `AS 5S KS 5H  AH 5D KH 5C  AD 6S KD 6H  AC 6D KC 6C  QS 9S QH 9H  QD 9D QC 9C
      JS 10S JH 7S  JD 10H JC 7H 10D  10C 8S 8H 8D 8C`;
    const late = '2S 7D 2H 7C 2D 2C 3S 3H 3D 3C 4S 4H 4D 4C';
    const match = casino(`${early} ${late}`, 'deal deal deal deal', { decks: 1 });
    play(match, 'deal stand deal stand deal stand deal hit deal hit');
    const state = playGreedily(match);
    const cards = cardsOn(state);
    assert.deepEqual([state.hands.length, state.reshuffled, mostCopies(cards)], [4, true, 1]);
    assert.ok(cards.length > 14 && late.split(' ').every((card) => cards.includes(card)));
  });

  it('keeps the rest of a stack first through a reshuffle', () => {
    const match = startMatch(blackjackRules, 'long stack', { ...RICH, decks: 1, stack: CARDS });
    let dealt = 0;
    for (let state; !(state = playGreedily(match)).reshuffled;) dealt += cardsOn(state).length;
    const { hands, dealer } = match.state;
    assert.deepEqual([hands[0].cards[0], dealer.cards[0]], CARDS.slice(dealt, dealt + 2));
  });

  for (const decks of [1, 'infinite']) {
    it(`with decks="${decks}" deals every card with equal chance`, () => {
      const counts = new Map(CARDS.map((card) => [card, 0]));
      for (let seed = 0; seed < 3000; seed++) {
        const { state } = startMatch(blackjackRules, `${seed}`, { ...RICH, decks, autoDeal: true });
        for (const card of state.hands[0].cards) counts.set(card, counts.get(card) + 1);
      }
      assertDistributed([...counts.values()]);
    });
  }
});
