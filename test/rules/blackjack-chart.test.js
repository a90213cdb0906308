import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { choiceAt } from '../../src/games/blackjack-table/rules/coach/advice.js';
import { placeOf, strategyChart } from '../../src/games/blackjack-table/rules/coach/chart.js';
import { casino, classic, facing, play, simple } from './blackjack-support.js';

// Published basic strategy, against 2 to 10 and the ace, with late surrender and doubling after a
// split. D and R fall back on a hit, and d and r on standing.
const SIX_DECKS = {
  'hard 4 5 6 7 8': 'HHHHHHHHHH',
  'hard 9': 'HDDDDHHHHH',
  'hard 10': 'DDDDDDDDHH',
  'hard 11': 'DDDDDDDDDH',
  'hard 12': 'HHSSSHHHHH',
  'hard 13 14': 'SSSSSHHHHH',
  'hard 15': 'SSSSSHHHRH',
  'hard 16': 'SSSSSHHRRR',
  'hard 17 18 19 20': 'SSSSSSSSSS',
  'soft 13 14': 'HHHDDHHHHH',
  'soft 15 16': 'HHDDDHHHHH',
  'soft 17': 'HDDDDHHHHH',
  'soft 18': 'SddddSSHHH',
  'soft 19 20': 'SSSSSSSSSS',
  'pair 2 3 7': 'PPPPPPHHHH',
  'pair 4': 'HHHPPHHHHH',
  'pair 5': 'DDDDDDDDHH',
  'pair 6': 'PPPPPHHHHH',
  'pair 8 11': 'PPPPPPPPPP',
  'pair 9': 'PPPPPSPPSS',
  'pair 10': 'SSSSSSSSSS',
};
const TWO_DECKS = {
  'hard 9': 'DDDDDHHHHH',
  'hard 11': 'DDDDDDDDDD',
  'hard 16': 'SSSSSHHHRR',
  'pair 6': 'PPPPPPHHHH',
  'pair 7': 'PPPPPPPHHH',
};
const ONE_DECK = {
  'hard 8': 'HHHDDHHHHH',
  'hard 15': 'SSSSSHHHHH',
  'soft 13 14': 'HHDDDHHHHH',
  'soft 17': 'DDDDDHHHHH',
  'soft 18': 'SddddSSHHS',
  'soft 19': 'SSSSdSSSSS',
  'pair 3': 'PPPPPPPHHH',
  'pair 4': 'HHPPPHHHHH',
  'pair 7': 'PPPPPPPHrH',
};
const HIT_SOFT_17 = {
  'hard 11': 'DDDDDDDDDD',
  'hard 15': 'SSSSSHHHRR',
  'hard 17': 'SSSSSSSSSr',
  'soft 18': 'dddddSSHHH',
  'soft 19': 'SSSSdSSSSS',
};
const ONE_DECK_HIT_SOFT_17 = {
  'hard 15': 'SSSSSHHHHR',
  'soft 18': 'SddddSSHHH',
  'pair 7': 'PPPPPPPHrR',
  'pair 9': 'PPPPPSPPSP',
};
const NO_DOUBLE_AFTER_SPLIT = {
  'pair 2 3': 'HHPPPPHHHH',
  'pair 4': 'HHHHHHHHHH',
  'pair 6': 'HPPPPHHHHH',
};
const ONE_DECK_NO_DOUBLE_AFTER_SPLIT = {
  'pair 2': 'HPPPPPHHHH',
  'pair 3': 'HHPPPPHHHH',
  'pair 4': 'HHHDDHHHHH',
  'pair 6': 'PPPPPHHHHH',
  'pair 7': 'PPPPPPHHrH',
};

/** Each table, and its rows as changes to the chart for six decks. */
const PUBLISHED = [
  [{ decks: 6 }],
  [{ decks: 6, doubleAfterSplit: false }, NO_DOUBLE_AFTER_SPLIT],
  [{ decks: 6, soft17: 'hit' }, HIT_SOFT_17, { 'pair 8': 'PPPPPPPPPR' }],
  [{ decks: 2 }, TWO_DECKS],
  [{ decks: 2, soft17: 'hit' }, TWO_DECKS, HIT_SOFT_17, { 'soft 14': 'HHDDDHHHHH' }],
  [{ decks: 1 }, TWO_DECKS, ONE_DECK],
  [{ decks: 1, doubleAfterSplit: false }, TWO_DECKS, ONE_DECK, ONE_DECK_NO_DOUBLE_AFTER_SPLIT],
  [{ decks: 1, soft17: 'hit' }, TWO_DECKS, HIT_SOFT_17, ONE_DECK, ONE_DECK_HIT_SOFT_17],
];

const LETTERS = { hit: 'HH', stand: 'SS', double: 'Dd', split: 'PP', surrender: 'Rr' };

const byRow = (charts) =>
  Object.fromEntries(
    charts.flatMap(Object.entries).flatMap(([rows, plays]) => {
      const [kind, ...values] = rows.split(' ');
      return values.map((value) => [`${kind} ${value}`, plays]);
    }),
  );

const choiceIn = ({ state, options }) => choiceAt(state, options);

describe('the strategy chart', () => {
  for (const [table, ...changes] of PUBLISHED) {
    it(`is the published one at ${JSON.stringify(table)}`, () => {
      const { rows } = strategyChart(casino(null, '', { ...table, surrenderRule: 'late' }).options);
      const letter = ({ best, otherwise }) => LETTERS[best][Number(otherwise === 'stand')];
      const found = rows.map(({ kind, value, cells }) => [
        `${kind} ${value}`,
        cells.map(letter).join(''),
      ]);
      // Two aces that can't be split have no row in print.
      const printed = found.filter(([row]) => row !== 'soft 12');
      assert.deepEqual(Object.fromEntries(printed), byRow([SIX_DECKS, ...changes]));
    });
  }

  for (const [name, match] of [
    ['classic', classic(null, '')],
    [
      'infinite',
      casino(null, '', {
        decks: 'infinite',
        surrenderRule: 'late',
        soft17: 'hit',
        startChips: 1e6,
      }),
    ],
    ['one-deck', casino(null, '', { decks: 1, doubleAfterSplit: false, startChips: 1e6 })],
  ]) {
    it(`shows the play that the coach accepts, in a long ${name} game`, () => {
      const { upCards, rows } = strategyChart(match.options);
      while (match.round < 1000) {
        const { actions, phase } = match.state;
        const choice = choiceIn(match);
        if (!choice?.question) {
          play(match, phase === 'playing' ? 'no' : 'deal');
          continue;
        }
        const place = placeOf(choice.question);
        const row = rows.find(({ kind, value }) => kind === place.kind && value === place.value);
        const cell = row.cells[upCards.indexOf(place.upCard)];
        const { best, chart, values } = choice.opinion();
        assert.deepEqual(Object.keys(values), actions);
        assert.equal(chart, actions.includes(cell.best) ? cell.best : cell.otherwise);
        if (name !== 'one-deck') assert.equal(best, chart);
        assert.ok(choice.isRight(best) && choice.isRight(chart));
        play(match, best);
      }
    });
  }

  it('has no rows under the simple rules', () => {
    assert.deepEqual(strategyChart(simple(null, '').options).rows, []);
  });
});

describe('a verdict', () => {
  const accepted = (match) => match.state.actions.filter(choiceIn(match).isRight);

  it('accepts the textbook doubles that an infinite deck would not make', () => {
    assert.deepEqual(accepted(facing('A', 2, 5)), ['double']);
    assert.deepEqual(accepted(facing('A', 4, 4)), ['double']);
    assert.deepEqual(accepted(facing(6, 5, 'A', { decks: 1 })), ['double']);
    assert.deepEqual(accepted(facing(5, 4, 2, { decks: 1 })), ['double']);
    assert.deepEqual(accepted(facing('A', 2, 5, { decks: 'infinite' })), ['hit']);
  });

  it('accepts both the chart’s play and the best for the exact cards', () => {
    const threeCards = casino('10S 10H 2D 7C 4C', 'deal hit');
    const { best, chart } = choiceIn(threeCards).opinion();
    assert.deepEqual([best, chart, accepted(threeCards)], ['stand', 'hit', ['hit', 'stand']]);
    assert.deepEqual(accepted(facing(10, 2, 4)), ['hit', 'stand']);
    assert.deepEqual(accepted(facing(7, 5, 4)), ['stand']);
  });
});
