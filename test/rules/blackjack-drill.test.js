import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readOptions } from '../../src/engine/options.js';
import { toRecord } from '../../src/engine/record.js';
import { blackjackRules } from '../../src/games/blackjack-table/rules.js';
import { choiceAt } from '../../src/games/blackjack-table/rules/coach/advice.js';
import { placeOf } from '../../src/games/blackjack-table/rules/coach/chart.js';
import { replay } from '../../src/rules.js';
import { fc, holdsForAnyPlay, startMatch } from '../support/rules.js';
import { adviceAt, casino, moveOf, play } from './blackjack-support.js';

const drill = (kind, words = '', options = {}) => casino(null, words, { drill: kind, ...options });
const read = (input) => readOptions(blackjackRules.options, { rules: 'casino', ...input });

const ranks = (cards) => cards.map((card) => card.slice(0, -1)).join(' ');
const dealt = ({ state }) => `${ranks(state.hands[0].cards)} v ${ranks([state.dealer.cards[0]])}`;
const cellOf = ({ state, options }) =>
  Object.values(placeOf(choiceAt(state, options).question)).join(' ');

function worstPlay(match) {
  const { values } = adviceAt(match);
  return Object.keys(values).sort((a, b) => values[a] - values[b])[0];
}

/** Deals so many hands, and gives each one's cell of the chart. */
const cellsOf = (match, count, answer = () => adviceAt(match).best) =>
  Array.from({ length: count }, (_, index) => {
    const cell = cellOf(play(match, 'deal'));
    play(match, answer(index));
    return cell;
  });

describe('the drill option', () => {
  it('reads a kind, and a bare attribute as all', () => {
    const typed = [' Pairs ', 'SOFT', '', true, 'off', false];
    const values = typed.map((each) => read({ drill: each }).values.drill);
    assert.deepEqual(values, ['pairs', 'soft', 'all', 'all', null, null]);
  });

  it('reads a list however it is punctuated', () => {
    for (const typed of [
      '10 6 v 10, A 7 v 9',
      '10,6 vs. 10; a,7 VS 9.',
      'T6vT\n  A7v9,',
      '10-6 against 10 / A+7 versus 9',
      ['10 6 v 10', 'A 7 v 9'],
    ]) {
      assert.deepEqual(read({ drill: typed }).values.drill, '10 6 v 10, A 7 v 9');
    }
  });

  it('refuses what it cannot deal, and names the cause', () => {
    for (const [input, cause] of [
      [{ drill: 'easy' }, /"easy" is not a hand, so use all, hard, soft, pairs or cards such as/],
      [{ drill: '16 v 10' }, /"16 v 10" is not a hand/],
      [{ drill: '10 6 v 10, A 7' }, /"a 7" is not a hand/],
      [{ drill: '10 6 v 11' }, /is not a hand/],
      [{ drill: {} }, /is not a hand/],
      [{ drill: 'A K v 5' }, /A K v 5 has 21 or more/],
      [{ drill: '10 9 5 v 5' }, /has 21 or more/],
      [{ drill: '2 2 2 2 v 2', decks: 1 }, /too few cards .* use more decks/],
      [{ drill: '10 6 v 10, '.repeat(100) }, /at most 1000 characters/],
      [{ drill: 'all', stack: 'AS' }, /leave out stack/],
      [{ drill: 'all', rules: 'classic' }, /needs rules="casino"/],
    ]) {
      const { values, problems } = read(input);
      assert.equal(values.drill, null);
      assert.match(problems[0].message, cause);
    }
  });
});

describe('a drill from a list', () => {
  const LIST = '10 6 v 10, A 7 v 9, K 2 4 v A';

  it('deals its hands in order, one decision each, and finishes after the last', () => {
    const match = drill(LIST);
    const seen = ['stand', 'hit', 'hit'].map((answer) => {
      const hand = dealt(play(match, 'deal'));
      return [hand, match.state.actions.join(' '), play(match, answer).result.outcome];
    });
    assert.deepEqual(seen, [
      ['10 6 v 10', 'hit stand double', 'loss'],
      ['A 7 v 9', 'hit stand double', 'win'],
      ['K 2 4 v A', 'hit stand', 'win'],
    ]);
    assert.deepEqual([match.finished, match.state.coach], [true, { decisions: 3, best: 2 }]);
  });

  it('goes round again to fill its rounds', () => {
    const match = drill('10 6 v 10, A 7 v 9', 'deal hit deal hit deal', { rounds: 3 });
    assert.equal(dealt(match), '10 6 v 10');
    assert.ok(play(match, 'hit').finished);
  });

  it('judges by the table’s own rules and shoe', () => {
    const outcome = (hand, answer, options) =>
      drill(hand, `deal ${answer}`, options).result.outcome;
    assert.equal(outcome('10 6 v 10', 'hit', { surrenderRule: 'late' }), 'loss');
    assert.equal(outcome('6 5 v A', 'double', { decks: 1 }), 'win');
    assert.equal(outcome('6 5 v A', 'double', { decks: 6 }), 'loss');
  });

  it('deals no card twice from one deck', () => {
    const { hands, dealer } = drill('2 2 2 v 2', 'deal', { decks: 1 }).state;
    assert.equal(new Set([...hands[0].cards, dealer.cards[0]]).size, 4);
  });
});

describe('an open drill', () => {
  for (const [kind, cells, pattern] of [
    ['hard', 100, /^hard ([89]|1[0-7]) /],
    ['soft', 80, /^soft (1[3-9]|20) /],
    ['pairs', 100, /^pair /],
    ['all', 280, /^/],
  ]) {
    it(`deals each of the ${cells} cells of ${kind} before any comes again`, () => {
      const match = drill(kind);
      const seen = cellsOf(match, cells + 1);
      assert.equal(new Set(seen.slice(0, cells)).size, cells);
      for (const cell of seen) assert.match(cell, pattern);
      assert.deepEqual([match.finished, match.state.coach.best], [false, cells + 1]);
    });
  }

  it('brings a missed hand back after two others, until it is played right', () => {
    const match = drill('all');
    const answer = (index) =>
      index === 0 || index === 3 ? worstPlay(match) : adviceAt(match).best;
    const seen = cellsOf(match, 40, answer);
    assert.deepEqual(
      [...seen.keys()].filter((index) => seen[index] === seen[0]),
      [0, 3, 6],
    );
  });

  it('deals by its seed, and always the same', () => {
    const first = (seed) => {
      const match = startMatch(blackjackRules, seed, { rules: 'casino', drill: 'all' });
      return ['deal', 'hit deal', 'stand deal'].map((words) => {
        const { hands, dealer } = play(match, words).state;
        return [...hands[0].cards, dealer.cards[0]].join(' ');
      });
    };
    assert.deepEqual(first('lesson'), ['3H 3D KS', 'AH 8D 8H', '6S 3C 2H']);
    assert.notDeepEqual(first('another'), first('lesson'));
  });

  it('replays from its record, score included', () => {
    const match = drill('soft');
    cellsOf(match, 12, (index) => (index % 4 ? adviceAt(match).best : worstPlay(match)));
    const state = replay(JSON.stringify(toRecord(match)));
    assert.deepEqual([state, state.coach], [match.state, { decisions: 12, best: 9 }]);
  });

  it('asks for a play after every deal, whatever is tried', () => {
    holdsForAnyPlay(blackjackRules, {
      options: fc.record({
        rules: fc.constant('casino'),
        drill: fc.constantFrom('all', 'pairs', 'A A v A, 10 5 v K'),
        decks: fc.constantFrom(1, 'infinite'),
        surrenderRule: fc.constantFrom('off', 'late'),
        autoDeal: fc.boolean(),
      }),
      move: fc
        .constantFrom(...'deal deal 50 leave hit stand double split surrender yes no'.split(' '))
        .map(moveOf),
      check(state, before, { type }) {
        const isPlay = type !== 'deal' && type !== 'leave';
        assert.equal(state.actions.includes('stand'), type === 'deal');
        assert.equal(state.coach.decisions, before.coach.decisions + Number(isPlay));
      },
    });
  });
});

describe('the practice of a drill’s misses', () => {
  const LIST = '10 6 v 10, K Q v 5, 6 5 v 6, 6 K v Q';
  const finished = () => drill(LIST, 'deal stand deal stand deal stand deal stand');

  it('is offered only by a finished drill that has some', () => {
    assert.deepEqual(finished().state.actions, ['practise']);
    const unfinished = drill(LIST, 'deal stand');
    const faultless = drill('K Q v 5', 'deal stand');
    for (const match of [unfinished, faultless])
      assert.equal(match.play({ type: 'practise' }), false);
    assert.equal(finished().play({ type: 'deal' }), false);
  });

  it('deals each missed hand once, and again until it is right', () => {
    const match = play(finished(), 'practise');
    const totals = [];
    while (match.state.practice) {
      totals.push(match.state.hands[0].total);
      play(match, `${totals.length === 1 ? 'stand' : adviceAt(match).best} deal`);
    }
    assert.deepEqual(totals.slice(0, 2).sort(), [11, 16]);
    assert.deepEqual(totals.slice(2), [totals[0]]);
  });

  it('ends no round, replays, and leaves the drill as it finished', () => {
    const match = finished();
    const { state, result } = match;
    play(match, 'practise hit deal');
    assert.deepEqual(replay(toRecord(match)), match.state);
    play(match, 'stopPractice');
    assert.deepEqual([match.state, match.result, match.outcomes.length], [state, result, 4]);
  });
});
