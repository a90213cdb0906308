import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readOptions } from '../../src/engine/options.js';
import { crosswordRules } from '../../src/rules.js';
import { fc, holdsForAnyPlay, startMatch, wildArgument } from '../support/rules.js';
import { LISTS } from '../support/word-lists.js';

const itemsOf = (words) => words.map((answer, at) => ({ id: answer, prompt: `${at}`, answer }));

/** A game whose moves name each word by its answer. */
function start(words, options) {
  const match = startMatch(crosswordRules, 'page', { items: itemsOf(words), ...options });
  const indexOf = (word) =>
    match.state.words.findIndex(({ prompt }) => words[prompt.text] === word);
  return {
    match,
    word: (word) => match.state.words[indexOf(word)],
    written: (word) =>
      match.state.words[indexOf(word)].cells
        .map(([row, column]) => match.state.cells[row][column] || '_')
        .join(''),
    enter: (word, text = word) => match.play({ type: 'enter', word: indexOf(word), text }),
    check: () => match.play({ type: 'check' }),
    reveal: (word) => match.play({ type: 'reveal', word: indexOf(word) }),
    outcomes: () => match.result.report.items.map(({ outcome }) => outcome),
  };
}

describe('cross-word', () => {
  it('keeps its answers out of the state, and ends as soon as the grid is right', () => {
    const game = start(['löyly', 'kiulu']);
    assert.doesNotMatch(JSON.stringify(game.match.state), /löyly|kiulu|Ö/i);
    game.enter('löyly');
    assert.deepEqual([game.written('kiulu'), game.word('löyly').status], ['___L_', 'open']);
    game.enter('kiulu');
    assert.deepEqual([game.match.result.outcome, game.match.result.grade], ['win', 1]);
  });

  it('takes spaces as no cell and _ as an empty one, and refuses a text that is too long', () => {
    const game = start(['la clé', 'lune']);
    assert.equal(game.word('la clé').lengths, '2, 3');
    game.enter('la clé', 'l_ cl');
    assert.equal(game.written('la clé'), 'L_CL_');
    assert.equal(game.enter('la clé', 'la clef!s'), false);
    assert.equal(game.written('la clé'), 'L_CL_');
  });

  it('counts a check as the first attempt at each full word, and at no other', () => {
    const game = start(['stop', 'tame', 'echo']);
    assert.equal(game.check(), false);
    game.enter('stop', 'xtop');
    game.enter('echo', 'ec');
    game.check();
    assert.deepEqual(game.match.state.mistakes, [game.word('stop').cells[0]]);
    for (const word of ['stop', 'tame', 'echo']) game.enter(word);
    assert.deepEqual(game.outcomes(), ['wrong', 'right', 'right']);
    assert.deepEqual(
      [game.match.result.report.items[0].given, game.match.state.mistakes],
      ['XTOP', []],
    );
  });

  it('gives a half for a missing accent, which it adds, and for one slip in a long word', () => {
    const game = start(['löyly', 'kiulu']);
    game.enter('löyly', 'loyly');
    game.enter('kiulu', 'giulu');
    game.check();
    assert.deepEqual([game.written('löyly'), game.word('kiulu').status], ['LÖYLY', 'open']);
    game.enter('kiulu');
    assert.deepEqual(game.outcomes(), ['almost', 'almost']);
  });

  it('tells kana apart by their marks, and takes Hebrew’s usual letters for its final ones', () => {
    const kana = start(['かぎ', 'かさ']);
    kana.enter('かぎ', 'かき');
    kana.check();
    assert.equal(kana.match.state.mistakes.length, 1);
    const hebrew = start(['שלום', 'ילד']);
    hebrew.enter('שלום', 'שלומ');
    hebrew.enter('ילד');
    assert.deepEqual([hebrew.outcomes(), hebrew.written('שלום')], [['right', 'right'], 'שלום']);
  });

  it('counts a shown word as missed unless it was right already, and keeps its letters', () => {
    const game = start(['stop', 'tame', 'echo']);
    game.reveal('stop');
    assert.equal(game.enter('stop', 'xxxx'), false);
    game.enter('tame', 'xxxx');
    assert.equal(game.written('stop'), 'STOP');
    game.enter('tame');
    game.reveal('tame');
    game.enter('echo');
    assert.deepEqual(game.outcomes(), ['wrong', 'right', 'right']);
  });

  it('goes through a long list in several puzzles, and leaves unseen what fits in none', () => {
    const words = [...LISTS.English, 'x'.repeat(60), 'дом'];
    const game = start(words);
    do for (const { prompt } of game.match.state.words) game.enter(words[prompt.text]);
    while (game.match.play({ type: 'next' }));
    assert.deepEqual([game.match.round, game.match.result.grade], [2, 1]);
    assert.deepEqual(game.outcomes(), [...Array(20).fill('right'), 'unseen', 'unseen']);
  });

  it('begins with the first of an order, and practises a lone miss', () => {
    const game = start(['stop', 'tame', 'echo', 'mole'], { order: ['mole', 'echo'] });
    assert.equal(game.match.state.words.length, 2);
    game.enter('mole');
    game.reveal('echo');
    game.match.play({ type: 'practise' });
    assert.equal(game.written('echo'), '____');
    assert.equal(start(['stop', 'tame', 'x'], { order: ['x'] }).match.state.total, 2);
  });

  it('refuses a list that makes no crossword, and says why', () => {
    const problemOf = (words) =>
      readOptions(crosswordRules.options, { items: itemsOf(words) }).problems[0].message;
    assert.match(problemOf(['cat', 'dog', 'emu']), /No two answers share a letter/);
    assert.match(problemOf(['cat', 'a'.repeat(60)]), /at least two answers of 2 to 20 letters/);
  });

  it('survives any play, and never changes a finished word', () => {
    const word = fc.oneof({ weight: 9, arbitrary: fc.nat(3) }, wildArgument);
    const text = fc.oneof(fc.constantFrom('sol', 'arbol', 'gato', 'x_x', ''), wildArgument);
    const type = fc.constantFrom('enter', 'enter', 'check', 'reveal', 'next', 'practise');
    holdsForAnyPlay(crosswordRules, {
      options: fc.record({
        words: fc.integer({ min: 2, max: 4 }),
        direction: fc.constantFrom('forward', 'both'),
      }),
      move: fc.record({ type, word, text }),
      check({ words, cells }) {
        for (const { answer, cells: own } of words.filter(({ status }) => status !== 'open')) {
          assert.equal(
            own.map(([row, column]) => cells[row][column]).join(''),
            answer.toUpperCase(),
          );
        }
      },
    });
  });
});
