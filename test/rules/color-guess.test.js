import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { channelsOf, directionTo, writeColor } from '../../src/games/color-guess/notation.js';
import { colorRules } from '../../src/games/color-guess/rules.js';
import { nameColor } from '../../src/games/color-guess/rules/color-name.js';
import { toOklab } from '../../src/games/color-guess/rules/color.js';
import {
  assertDistributed,
  fc,
  holdsForAnyPlay,
  startMatch,
  wildArgument,
} from '../support/rules.js';

const DIFFICULTIES = ['easy', 'normal', 'hard'];
const targetIndex = ({ colors, target }) => colors.findIndex((color) => `${color}` === `${target}`);
const wrongIndexes = (state) =>
  [...state.colors.keys()].filter((index) => index !== targetIndex(state));
const distance = (a, b) => Math.hypot(...toOklab(a).map((value, axis) => value - toOklab(b)[axis]));
const sum = (values) => values.reduce((total, value) => total + value, 0);

function questions(count, options) {
  const match = startMatch(colorRules, 'questions', options);
  return Array.from({ length: count }, () => match.play({ type: 'next' }) && match.state);
}

describe('the colour rules', () => {
  it('give 3 points for a round solved, even after misses, and then take no more guesses', () => {
    const match = startMatch(colorRules, 'score');
    const [first, second] = wrongIndexes(match.state);
    assert.ok(match.play({ type: 'guess', index: first }));
    assert.equal(match.play({ type: 'guess', index: first }), false);
    assert.ok(match.play({ type: 'guess', index: targetIndex(match.state) }));
    assert.deepEqual(match.result, {
      round: 1,
      outcome: 'win',
      score: 3,
      tries: 2,
      final: false,
      grade: 0.5,
    });
    assert.equal(match.play({ type: 'guess', index: second }), false);
  });

  it('lose the round once the tries are used up', () => {
    const match = startMatch(colorRules, 'tries', { tries: 2 });
    for (const index of wrongIndexes(match.state).slice(0, 2)) match.play({ type: 'guess', index });
    assert.equal(match.state.phase, 'over');
    assert.deepEqual(match.result, {
      round: 1,
      outcome: 'loss',
      score: 0,
      tries: 2,
      final: false,
      grade: 0,
    });
  });

  it('count a skipped round as lost, and deal nothing after the last', () => {
    const match = startMatch(colorRules, 'skip', { rounds: 2 });
    match.play({ type: 'next' });
    const { colors } = match.state;
    match.play({ type: 'next' });
    assert.deepEqual(match.outcomes, ['loss', 'loss']);
    assert.deepEqual([match.state.colors, match.state.round, match.finished], [colors, 2, true]);
    assert.equal(match.play({ type: 'next' }), false);
  });

  it('ask the same questions however the earlier ones were answered', () => {
    const [solver, skipper] = [1, 2].map(() => startMatch(colorRules, 'daily quiz'));
    solver.play({ type: 'guess', index: targetIndex(solver.state) });
    for (const match of [solver, skipper]) match.play({ type: 'next' });
    assert.deepEqual(solver.state.colors, skipper.state.colors);
    assert.deepEqual(solver.state.target, skipper.state.target);
  });

  it('keep their invariants through any moves, and replay to the same state', () => {
    holdsForAnyPlay(colorRules, {
      options: fc.record(
        {
          choices: fc.integer({ min: 4, max: 8 }),
          tries: fc.integer({ min: 1, max: 3 }),
          rounds: fc.integer({ min: 1, max: 9 }),
        },
        { requiredKeys: [] },
      ),
      move: fc.record({
        type: fc.constantFrom('guess', 'guess', 'guess', 'next', 'toString'),
        index: fc.oneof(
          { arbitrary: fc.nat(8), weight: 4 },
          { arbitrary: wildArgument, weight: 1 },
        ),
      }),
      check(state, _before, _move, { outcomes }) {
        assert.equal(state.score, 3 * outcomes.filter((outcome) => outcome === 'win').length);
        assert.equal(outcomes.length, state.round - (state.phase === 'playing' ? 1 : 0));
        assert.equal(new Set(state.tried).size, state.tried.length);
        assert.ok(state.tried.every((index) => state.colors[index]));
        assert.notEqual(targetIndex(state), -1);
      },
    });
  });
});

describe('the colours of a round', () => {
  for (const difficulty of DIFFICULTIES) {
    it(`differ to the eye and in name, even twelve of them at ${difficulty}`, () => {
      for (const { colors } of questions(40, { difficulty, choices: 12 })) {
        assert.equal(new Set(colors.map((color) => JSON.stringify(nameColor(color)))).size, 12);
        // A just noticeable difference in Oklab is about 0.02.
        colors.forEach((a, index) =>
          colors.slice(0, index).forEach((b) => assert.ok(distance(a, b) > 0.04)),
        );
      }
    });

    it(`give no edge at ${difficulty} to a player who ignores the numbers`, () => {
      const rounds = questions(1500, { difficulty });
      const scores = {
        place: (_color, index) => index,
        centrality: (color, _index, colors) => sum(colors.map((other) => distance(color, other))),
        brightness: (color) => sum(color),
      };
      // If the target's rank by a score is uniform, picking the most or least of it is chance.
      for (const score of Object.values(scores)) {
        const ranks = Array(6).fill(0);
        for (const round of rounds) {
          const values = round.colors.map(score);
          ranks[values.filter((value) => value < values[targetIndex(round)]).length]++;
        }
        assertDistributed(ranks);
      }
    });
  }

  it('lie nearer to one another as the difficulty rises', () => {
    const nearest = ({ colors }) =>
      Math.min(...colors.slice(1).map((color) => distance(color, colors[0])));
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) =>
      sum(questions(200, { difficulty }).map(nearest)),
    );
    assert.ok(easy > normal * 1.1 && normal > hard * 2, `${easy}, ${normal}, ${hard}`);
  });
});

describe('a colour', () => {
  it('has Oklab coordinates near the exact ones', () => {
    const exact = [0.628, 0.2249, 0.1258];
    toOklab([255, 0, 0]).forEach((value, axis) => assert.ok(Math.abs(value - exact[axis]) < 0.002));
    assert.ok(Math.abs(toOklab([128, 128, 128])[0] - 0.5999) < 0.002);
  });

  it('is named in plain words', () => {
    assert.deepEqual(nameColor([168, 34, 1]), {
      lightness: 'dark',
      saturation: 'vivid',
      hue: 'red',
    });
    assert.deepEqual(nameColor([180, 180, 184]), { lightness: 'light', hue: 'grey' });
    assert.equal(nameColor([120, 70, 20]).hue, 'brown');
  });

  it('is written in each format', () => {
    const written = ['rgb', 'hex', 'hsl'].map((format) => writeColor([168, 34, 1], format));
    assert.deepEqual(written, ['(168, 34, 1)', '#A82201', '(12, 99%, 33%)']);
  });

  it('is hinted at the short way round the hue wheel', () => {
    const [[crimson], [orange]] = [
      [255, 0, 40],
      [255, 120, 0],
    ].map((color) => channelsOf(color, 'hsl'));
    assert.equal(directionTo(orange, crimson), 'higher');
    assert.equal(directionTo(crimson, orange), 'lower');
  });
});

describe('an author’s own colours', () => {
  const { parse } = colorRules.options.colors;
  const GREYS = ['#000000', '#111111', '#222222', '#dddddd', '#eeeeee', '#ffffff'];
  const hex = (color) => writeColor(color, 'hex').toLowerCase();

  it('are read with or without names, and read back unchanged', () => {
    for (const [typed, read] of [
      ['#E33 #08a', ['#ee3333', '#0088aa']],
      ['264653, 2a9d8f;\n', ['#264653', '#2a9d8f']],
      ['Brick: #b5432e, #8ecae6 Sky (pale), #B5432E', ['Brick #b5432e', 'Sky (pale) #8ecae6']],
      [
        'Ink #000 Old paper #eee, #f00 Red #00f Blue',
        ['Ink #000000', 'Old paper #eeeeee', 'Red #ff0000', 'Blue #0000ff'],
      ],
      ['Facade #fff, Pantone 186 #c8102e', ['Facade #ffffff', 'Pantone 186 #c8102e']],
      [
        ['Salt, coarse #fff', 'No. #2 #000'],
        ['Salt, coarse #ffffff', 'No. #2 #000000'],
      ],
    ]) {
      assert.deepEqual([parse(typed), parse(read)], [read, read]);
    }
    assert.equal(parse(' '), null);
  });

  it('are refused with the cause', () => {
    assert.throws(() => parse('#e33, #12345'), /Entry 2 \(“#12345”\): Choose another colour/);
    assert.throws(() => parse('#e33, #ee3333'), /2 to 200 different colours, and this list has 1/);
    assert.throws(() => parse(Array(201).fill('#e33')), /this list has 201/);
  });

  it('fill the circles, and are each asked for once before any comes again', () => {
    const match = startMatch(colorRules, 'deck', { colors: GREYS, choices: 12 });
    assert.equal(match.play({ type: 'guess', index: 6 }), false);
    const targets = Array.from({ length: 60 }, () => {
      const { colors, target } = match.state;
      assert.deepEqual(colors.map(hex).sort(), GREYS);
      match.play({ type: 'next' });
      return hex(target);
    });
    for (let start = 0; start < 60; start += 6)
      assert.deepEqual(targets.slice(start, start + 6).sort(), GREYS);
    assert.ok(targets.every((target, index) => target !== targets[index - 1]));
  });

  it('are the nearest ones when it is hard', () => {
    for (const { colors } of questions(20, { colors: GREYS, choices: 3, difficulty: 'hard' }))
      assert.equal(new Set(colors.map(([red]) => red < 128)).size, 1);
  });
});
