import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { wordSearchRules } from '../../src/rules.js';
import { lineOf } from '../support/players/word-search.js';
import { fc, holdsForAnyPlay, startMatch, wildArgument } from '../support/rules.js';

function start(words, options) {
  const items = words.map((answer, at) => ({ prompt: `${at}`, answer }));
  const match = startMatch(wordSearchRules, 'page', { items, ...options });
  const mark = (from, to) => match.play({ type: 'mark', from, to });
  return { match, mark, find: (word) => mark(...lineOf(match.state, word)) };
}

const outcomesOf = (match) => match.result.report.items.map(({ outcome }) => outcome);

describe('word-search', () => {
  it('takes a word from either end, once, and no other line', () => {
    const { match, mark, find } = start(['кошка', 'собака']);
    const [from, to] = lineOf(match.state, 'кошка');
    assert.deepEqual(
      [mark(from, from), mark([0, 0], [1, 2]), mark(from, [99, 0])],
      [false, false, false],
    );
    assert.deepEqual([mark(to, from), mark(from, to)], [true, false]);
    find('собака');
    assert.deepEqual(outcomesOf(match), ['right', 'right']);
  });

  it('keeps a word out of the state with clues, until it is marked', () => {
    const { match, find } = start(['кошка', 'собака'], { clues: true });
    assert.doesNotMatch(JSON.stringify(match.state), /кошка|собака|from/i);
    find('кошка');
    assert.deepEqual(
      match.state.words.flatMap(({ answer }) => answer ?? []),
      ['кошка'],
    );
  });

  it('counts a word that was shown as missed', () => {
    const { match, find } = start(['red', 'blue']);
    find('red');
    match.play({ type: 'reveal', word: match.state.words.findIndex(({ mark }) => !mark) });
    assert.deepEqual([outcomesOf(match), match.result.grade], [['right', 'wrong'], 0.5]);
  });

  it('takes a word where it lies within another, and one mark for a word that is listed twice', () => {
    const { match, mark, find } = start(['cat', 'catalog', 'dog', 'dog']);
    const [from, to] = lineOf(match.state, 'catalog');
    assert.ok(
      mark(
        from,
        from.map((place, axis) => place + 2 * Math.sign(to[axis] - place)),
      ),
    );
    find('catalog');
    find('dog');
    assert.deepEqual(outcomesOf(match), Array(4).fill('right'));
  });

  it('gives each direction of writing a grid of its own', () => {
    const { match, find } = start(['שלום', 'cat', 'לחם', 'dog']);
    const directions = [];
    do {
      directions.push(match.state.dir);
      for (const { answer } of match.state.words) find(answer);
    } while (match.play({ type: 'next' }));
    assert.deepEqual(directions.sort(), ['ltr', 'rtl']);
  });

  it('survives any play, and ends a round just when every word is marked', () => {
    const cell = fc.oneof(fc.tuple(fc.nat(7), fc.nat(7)), wildArgument);
    const type = fc.constantFrom('mark', 'reveal', 'next', 'practise');
    holdsForAnyPlay(wordSearchRules, {
      options: fc.record({
        words: fc.integer({ min: 2, max: 8 }),
        directions: fc.constantFrom('easy', 'all'),
      }),
      move: fc.record({ type, from: cell, to: cell, word: fc.oneof(fc.nat(4), wildArgument) }),
      check: ({ phase, words }) =>
        assert.equal(
          phase === 'over',
          words.every(({ mark }) => mark),
        ),
    });
  });
});
