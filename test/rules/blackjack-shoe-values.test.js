import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { houseEdge } from '../../src/games/blackjack-table/rules.js';
import { advise, choiceAt } from '../../src/games/blackjack-table/rules/coach/advice.js';
import { attempt } from '../../src/games/blackjack-table/rules/coach/attempt.js';
import { Holding, HOLDING_COUNT } from '../../src/games/blackjack-table/rules/coach/holding.js';
import { bruteForce } from './blackjack-brute-force.js';
import { adviceAt, assertNear, casino, facing } from './blackjack-support.js';

// The reference figures are from Eric Farmer's exact analyser, possibly-wrong/blackjack. A hand's
// are for standing, hitting, doubling and splitting.
const REFERENCE = [
  {
    table: { decks: 6 },
    edge: 0.402864,
    hands: {
      'A 2 v 5': [-0.159409, 0.137333, 0.139852],
      'A 4 v 4': [-0.20398, 0.059395, 0.062389],
      '6 10 v 10': [-0.540954, -0.534676, -1.069351],
      '2 3 v A': [-0.665751, -0.281057, -1.331502],
      '8 8 v 10': [-0.536853, -0.535361, -1.070722, -0.474894],
      'A A v 6': [-0.145699, 0.187974, 0.190709, 0.682366],
    },
  },
  {
    table: { decks: 1 },
    edge: -0.183073,
    hands: {
      '5 6 v A': [-0.634013, 0.172946, 0.240259],
      '4 5 v 2': [-0.273342, 0.093338, 0.113509],
      '2 10 v 4': [-0.211839, -0.193955, -0.387911],
      '2 2 v 6': [-0.124502, 0.032055, -0.249003, 0.305372],
      '7 7 v 10': [-0.509739, -0.514818, -1.034724, -0.619781],
      '10 10 v 5': [0.673675, -0.845597, -1.691194, 0.333078],
    },
  },
  {
    table: { decks: 2, soft17: 'hit', surrenderRule: 'late' },
    edge: 0.314081,
    hands: {
      'A 7 v 2': [0.118882, 0.061594, 0.119481],
      '7 10 v A': [-0.509914, -0.578076, -1.156152],
      '5 10 v 10': [-0.539351, -0.502775, -1.00555],
      '3 3 v 6': [-0.101836, 0.020343, -0.186344, 0.282119],
      '8 8 v A': [-0.586903, -0.531321, -1.062642, -0.493906],
      '9 9 v 7': [0.399873, -0.578992, -1.157985, 0.361808],
    },
  },
];

describe('the coach with a finite shoe', () => {
  for (const { table, edge, hands } of REFERENCE) {
    it(`gives the reference values and house edge at ${JSON.stringify(table)}`, () => {
      for (const [hand, expected] of Object.entries(hands)) {
        const [first, second, , up] = hand.split(' ');
        const { stand, hit, double, split } = adviceAt(facing(first, second, up, table)).values;
        expected.forEach((value, play) =>
          assertNear([stand, hit, double, split][play], value, 1e-6),
        );
      }
      assertNear(100 * houseEdge(table), edge, 1e-6);
    });
  }

  for (const table of [
    { decks: 1, soft17: 'hit' },
    { decks: 3, soft17: 'stand' },
    { decks: 8, soft17: 'hit' },
  ]) {
    it(`agrees with enumerating every card at ${JSON.stringify(table)}`, () => {
      for (const [first, second, up] of [
        [10, 4, 11],
        [7, 6, 10],
        [9, 7, 4],
        [11, 9, 9],
      ]) {
        const ranks = [first, second, up].map((value) => (value === 11 ? 'A' : value));
        const { values } = adviceAt(facing(...ranks, table));
        const expected = bruteForce(table, [up, first, second]);
        for (const play of ['stand', 'hit', 'double']) {
          assertNear(values[play], expected[play]([first, second]));
        }
      }
      const aces = bruteForce(table, [10, 11, 11]).splitAndStand(11, 2, 0);
      assertNear(adviceAt(facing('A', 'A', 10, table)).values.split, aces);
    });
  }

  it('values resplits as enumeration does, for tens that then always stand', () => {
    const table = { decks: 4, soft17: 'hit' };
    const expected = bruteForce(table, [6, 10, 10]).splitAndStand(10, 2, 2);
    assertNear(adviceAt(facing(10, 'K', 6, table)).values.split, expected);
  });

  it('leaves out every card in view, those of other split hands too', () => {
    const table = { decks: 1, soft17: 'stand' };
    const match = casino('8S 10H 8D 7C 5H 5D 4C 2C', 'deal split hit stand hit', table);
    assert.deepEqual(match.state.hands[1].cards, ['8D', '4C', '2C']);
    const { stand, hit } = bruteForce(table, [10, 8, 5, 5, 8, 4, 2]);
    const { values } = adviceAt(match);
    assertNear(values.stand, stand([8, 4, 2]));
    assertNear(values.hit, hit([8, 4, 2]));
  });

  it('does not count the cards of earlier rounds, nor see the hole card', () => {
    const later = casino('5S 5H 5D 5C KS 10S 10H 6D 9C', 'deal stand deal', { decks: 1 });
    assert.deepEqual(adviceAt(later), adviceAt(facing(10, 6, 10, { decks: 1 })));
  });

  it('values insurance by the tens that are left', () => {
    const insure = (stack) => adviceAt(casino(stack, 'deal', { decks: 1 })).values.insure;
    assertNear(insure('9S AD 7H KC'), (2 * 16 - 33) / 49 / 2);
    assertNear(insure('KS AD QH 5C'), (2 * 14 - 35) / 49 / 2);
  });

  it('gives the chances that standing wins and that a card busts', () => {
    const { state, options } = facing(10, 6, 6, { decks: 1 });
    const { values, odds } = choiceAt(state, options).opinion();
    // Of the 49 cards left, the aces and the 2s to 5s fit. And 16 can't tie.
    assertNear(odds.busts, 29 / 49);
    assertNear(odds.wins - (1 - odds.wins), values.stand);
  });

  it('comes to the same values when it is broken off after every sum', () => {
    const { state, options } = casino('8S 7H 8D KC 8H', 'deal split', { decks: 5 });
    const choice = choiceAt(state, options);
    let attempts = 1;
    while (!attempt(choice.advice, () => true)) attempts++;
    assert.ok(attempts > 100);
    assert.deepEqual(choice.advice(), advise(state, options));
  });

  it('has room for every hand of 21 or less', () => {
    const hands = new Set([Holding.of([])]);
    for (const hand of hands) {
      for (let value = 2; value <= 11; value++) hands.add(hand.with(value) ?? hand);
    }
    assert.equal(hands.size, HOLDING_COUNT);
  });
});
