import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { course } from '../../src/games/study-set/course.ts';
import { setRules } from '../../src/games/study-set/rules.ts';
import { SetStore } from '../../src/games/study-set/store.ts';
import { packProgress, unpackProgress } from '../../src/publish/outputs/scorm/progress.ts';
import { fc, holdsForAnyPlay, wildArgument } from '../support/rules.js';
import { hear, newWorld } from '../support/world.js';

const listOf = (length) =>
  Array.from({ length }, (_, index) => ({
    id: `w${index}`,
    prompt: `p${index}`,
    answer: `a${index}`,
  }));
const OUTCOMES = { r: 'right', a: 'almost', w: 'wrong', u: 'unseen' };
const reportOf = (letters, seconds = 10) => ({
  seconds,
  items: [...letters].map((letter, index) => ({ id: `w${index}`, outcome: OUTCOMES[letter] })),
});
const lettersOf = ({ report }) => report.items.map(({ outcome }) => outcome[0]).join('');
const newSet = (config) => new SetStore({ items: listOf(4), seed: 'set', ...config });

function play(set, tag, letters, isTest) {
  set.open(tag);
  set.finish(reportOf(letters), isTest);
  set.close();
}

describe('a study set', () => {
  it('has no grade until a test is finished, whatever was practised or begun', () => {
    const set = newSet();
    play(set, 'flash-cards', 'rrrr', false);
    set.open('quick-quiz');
    set.close(reportOf('rruu'));
    assert.deepEqual([set.report.grade, lettersOf(set), set.state.finished], [null, 'uuuu', false]);
  });

  it('takes each item’s result from the latest test that asked it, and counts the unasked as not known', () => {
    const set = newSet();
    const ends = hear(set, 'game-end');
    play(set, 'cross-word', 'rwuu', true);
    play(set, 'match-up', 'urau', true);
    play(set, 'flash-cards', 'wwww', false);
    assert.deepEqual([lettersOf(set), set.report.seconds], ['rrau', 30]);
    assert.deepEqual(
      ends.map(({ round, tag, final, grade, report }) => [round, tag, final, grade, report.grade]),
      [
        [1, 'cross-word', true, 1 / 4, 1 / 4],
        [2, 'match-up', true, 2.5 / 4, 2.5 / 4],
      ],
    );
  });

  it('leads the next game with the misses, and then with what hasn’t been met', () => {
    const set = newSet();
    set.open('flash-cards');
    set.close(reportOf('rurw'));
    set.open('quick-quiz');
    assert.deepEqual(set.sitting.order.slice(0, 2), ['w3', 'w1']);
  });

  it('keeps a tested miss in the lead, though it was right in practice', () => {
    const set = newSet();
    play(set, 'quick-quiz', 'rrwr', true);
    play(set, 'parrot-memory', 'rrrr', false);
    set.open('match-up');
    assert.deepEqual([set.sitting.order[0], set.state.misses], ['w2', 1]);
  });

  it('goes on with a game that was left, and begins a finished one anew', () => {
    const set = newSet();
    set.open('quick-quiz');
    set.keep([{ type: 'answer', given: 1 }], 0);
    const { seed } = set.sitting;
    set.close(reportOf('wuuu'));
    set.open('quick-quiz');
    assert.deepEqual([set.sitting.seed, set.sitting.moves.length], [seed, 1]);
    set.finish(reportOf('wrrr'), true);
    assert.equal(set.finish(reportOf('rrrr'), true), false);
    set.close();
    set.open('quick-quiz');
    assert.deepEqual([set.sitting.seed === seed, set.sitting.moves], [false, []]);
  });

  it('keeps each row’s result when rows are added, removed or moved, but not for another list', () => {
    const world = newWorld();
    const open = (items) => new SetStore({ items, persist: 'homework' }, world);
    const [first, second, third, fourth, fifth] = listOf(5);
    play(open(listOf(4)), 'quick-quiz', 'rwar', true);
    const edited = open([fifth, third, first, second]);
    assert.deepEqual([lettersOf(edited), edited.result.grade], ['uarw', 1.5 / 4]);
    const translated = [first, second, third, fourth].map((item) => ({
      ...item,
      answer: `${item.answer}!`,
    }));
    assert.equal(open(translated).result, undefined);
  });

  it('with rounds, allows so many tests', () => {
    const set = newSet({ rounds: 2 });
    play(set, 'quick-quiz', 'wwww', true);
    assert.equal(set.result.final, false);
    play(set, 'quick-quiz', 'rrww', true);
    assert.deepEqual(
      [set.result.final, set.result.grade, set.open('quick-quiz')],
      [true, 0.5, false],
    );
  });

  it('fits five whole games of 200 words and most of a sixth in a course’s storage', () => {
    const set = newSet({ items: listOf(200) });
    const fresh = set.save();
    const [letters] = fc.sample(
      fc.array(fc.constantFrom(...'rrraw'), { minLength: 200, maxLength: 200 }),
      1,
    );
    for (let game = 0; game < 6; game++) {
      set.open('quick-quiz');
      const moves = [];
      for (const [index, given] of fc.sample(fc.nat(3), { numRuns: 199, seed: game }).entries()) {
        moves.push(
          { type: 'clock', seconds: 3 * index + 1 },
          { type: 'answer', given },
          { type: 'next' },
        );
        if (index % 9 === 0) set.keep(moves, 0.5);
      }
      if (game < 5) play(set, 'quick-quiz', letters.slice(game).join('').padEnd(200, 'r'), true);
    }
    const resumed = newSet({ items: listOf(200) });
    assert.equal(
      resumed.load(unpackProgress(packProgress(set.save(), course), fresh, course)),
      true,
    );
    const played = ({ sitting }) => ({
      ...sitting,
      moves: sitting.moves.filter(({ type }) => type !== 'clock'),
    });
    assert.deepEqual([resumed.report, played(resumed)], [set.report, played(set)]);
  });

  it('holds for any play', () =>
    holdsForAnyPlay(setRules, {
      options: fc.constant({ items: listOf(4) }),
      move: fc.record({
        type: fc.constantFrom('open', 'keep', 'finish', 'close'),
        tag: fc.oneof(fc.constantFrom('quick-quiz', 'match-up', '__proto__'), wildArgument),
        outcomes: fc.oneof(fc.constantFrom('rrwa', 'uuuu', 'r'), wildArgument),
        seconds: fc.oneof(fc.nat(9), wildArgument),
        from: fc.nat(1),
        moves: fc.oneof(fc.constant([{ type: 'next' }]), wildArgument),
        isTest: fc.boolean(),
        endsRound: fc.boolean(),
      }),
      check: ({ score, almost, misses, total }) =>
        assert.ok(score + almost <= total && misses <= total),
    }));
});
