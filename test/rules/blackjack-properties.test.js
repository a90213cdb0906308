import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { blackjackRules } from '../../src/games/blackjack-table/rules.js';
import { fc, holdsForAnyPlay, wildArgument } from '../support/rules.js';
import { RANKS, sum } from './blackjack-support.js';

const TYPES = ['deal', 'leave', 'hit', 'stand', 'double', 'split', 'surrender', 'insure'];
const mostly = (arbitrary) => fc.oneof({ arbitrary, weight: 8 }, wildArgument);
const tenths = (chips) => Math.round(chips * 10);

const move = fc.record({
  type: fc.constantFrom(...TYPES, 'deal', 'split', 'insure', 'constructor'),
  bet: mostly(fc.option(fc.integer({ min: 1, max: 60 }), { nil: undefined })),
  yes: mostly(fc.boolean()),
});

const shared = {
  autoDeal: fc.boolean(),
  rounds: fc.option(fc.integer({ min: 1, max: 20 }), { freq: 2 }),
  // Few ranks make for many pairs, naturals and insurance questions.
  stack: fc.array(fc.constantFrom('AS', '8H', '8D', 'KC', '3S'), { maxLength: 80, size: 'max' }),
};

/** The casino total, the slow way: aces as 1, and one of them as 11 if it fits. */
function casinoTotal(cards) {
  const pips = cards.map((card) => Math.min(RANKS.indexOf(card.slice(0, -1)) + 1, 10));
  return sum(pips) + (pips.includes(1) && sum(pips) <= 11 ? 10 : 0);
}

function checkCourse(state, match) {
  const accepted = TYPES.filter((type) => match.prepare({ type, yes: true }));
  assert.deepEqual(state.actions.toSorted(), accepted.toSorted());

  const isPlaying = state.phase === 'playing';
  assert.equal(sum(Object.values(state.tally)), state.round - Number(isPlaying));
  for (const [outcome, count] of Object.entries(state.tally)) {
    assert.equal(count, match.outcomes.filter((each) => each === outcome).length);
  }
  assert.ok(state.hands.every(({ outcome }) => (outcome === null) === isPlaying));
  assert.equal(state.dealer.cards.includes(null), isPlaying);
  if (isPlaying) assert.ok(state.actions.length > 0 && state.hands[state.active ?? 0].total <= 21);
}

/** What a finished round must have paid, in tenths of a chip, from what is on the table. */
function dueFor({ hands, dealer, insurance }, { blackjackPays }) {
  const isNatural = (cards) => cards.length === 2 && casinoTotal(cards) === 21;
  const odds = ({ cards, surrendered }) => {
    const natural = hands.length === 1 && isNatural(cards);
    if (isNatural(dealer.cards)) return natural ? 0 : -1;
    if (natural) return blackjackPays === '3:2' ? 1.5 : 1.2;
    if (surrendered) return -0.5;
    const [mine, theirs] = [cards, dealer.cards].map(casinoTotal);
    return mine > 21 ? -1 : theirs > 21 ? 1 : Math.sign(mine - theirs);
  };
  const side = insurance * (isNatural(dealer.cards) ? 2 : -1);
  return tenths(sum(hands.map((hand) => hand.bet * odds(hand))) + side);
}

const wealth = ({ phase, chips, hands, insurance }) =>
  tenths(chips + (phase === 'playing' ? insurance + sum(hands.map(({ bet }) => bet)) : 0));

describe('through any moves, legal or not, blackjack', () => {
  it('allows exactly its actions under simple and classic rules, and replays alike', () => {
    holdsForAnyPlay(blackjackRules, {
      options: fc.record({ ...shared, rules: fc.constantFrom('simple', 'classic') }),
      move,
      check(state, _before, _move, match) {
        checkCourse(state, match);
        assert.equal(`${Object.keys(state)}`, 'phase,hands,dealer,actions,tally,round,finished');
      },
    });
  });

  it('allows exactly its actions under casino rules, conserves chips, and replays alike', () => {
    const made = new Set();
    const table = fc.record({
      rules: fc.constant('casino'),
      soft17: fc.constantFrom('stand', 'hit'),
      blackjackPays: fc.constantFrom('3:2', '6:5'),
      doubleAfterSplit: fc.boolean(),
      surrenderRule: fc.constantFrom('off', 'late'),
      minBet: fc.integer({ min: 1, max: 15 }),
      maxBet: fc.integer({ min: 15, max: 55 }),
      startChips: fc.integer({ min: 15, max: 400 }),
      autoDeal: shared.autoDeal,
      rounds: shared.rounds,
    });
    const shoe = fc.oneof(
      fc.record({ decks: fc.constant('infinite'), stack: shared.stack }),
      fc.record({ decks: fc.integer({ min: 1, max: 8 }) }),
    );
    holdsForAnyPlay(blackjackRules, {
      options: fc.tuple(table, shoe).map((parts) => Object.assign({}, ...parts)),
      move,
      check(state, before, { type }, match) {
        made.add(type);
        checkCourse(state, match);
        const due = state.phase === 'over' ? dueFor(state, match.options) : 0;
        assert.equal(wealth(state), wealth(before) + due);
        if (state.phase === 'over') assert.ok(match.result.net === due / 10);
        assert.ok(state.chips >= 0 && state.chips === tenths(state.chips) / 10);
        assert.ok(state.hands.length <= 4);
        for (const { cards, total } of state.hands) assert.equal(total, casinoTotal(cards));
      },
    });
    assert.equal(made.size, TYPES.length);
  });
});
