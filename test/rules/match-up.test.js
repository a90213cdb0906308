import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../src/engine/random.ts';
import { matchUpRules } from '../../src/games/match-up/rules.ts';
import { MatchUpStore } from '../../src/games/match-up/store.ts';
import { fc, holdsForAnyPlay, wildArgument } from '../support/rules.js';

const numbered = (count, answer = (n) => `answer ${n}`) =>
  Array.from({ length: count }, (_, n) => ({ prompt: `prompt ${n}`, answer: answer(n) }));
const listOf = (...pairs) => pairs.map(([prompt, answer, accept]) => ({ prompt, answer, accept }));
const start = (items, config) => new MatchUpStore({ seed: 'fit', items, ...config });
const texts = (faces) => faces.map(({ text }) => text);
const outcomes = ({ report }) => report.items.map(({ outcome }) => outcome);

const openIn = (state, column) =>
  [...state.prompts.keys()].filter((index) =>
    state.matched.every((pair) => pair[column] !== index),
  );

/** Tries the first open pieces with these words, and gives whether they fitted. */
function join(game, prompt, answer) {
  const { state } = game;
  const place = (column, words) =>
    openIn(state, column).find((index) => state[`${column}s`][index].text === words);
  assert.ok(game.pair(place('prompt', prompt), place('answer', answer)));
  return !game.state.miss;
}

/** Plays every board without a miss, and gives their sizes. */
function playAll(game, items) {
  const sizes = [];
  do {
    const prompts = texts(game.state.prompts);
    sizes.push(prompts.length);
    for (const words of prompts) join(game, words, items.find((i) => i.prompt === words).answer);
  } while (game.next() && game.state.phase === 'playing');
  return sizes;
}

describe('match-up', () => {
  it('shares the whole list evenly among boards of at most six', () => {
    const expected = { 2: [2], 6: [6], 7: [4, 3], 13: [5, 4, 4], 40: [6, 6, 6, 6, 6, 5, 5] };
    for (const [count, sizes] of Object.entries(expected)) {
      const items = numbered(Number(count));
      const game = start(items);
      assert.deepEqual(playAll(game, items), sizes);
      assert.deepEqual([game.result.final, game.state.score], [true, items.length]);
    }
  });

  it('deals fewer sentences at a time', () => {
    const items = numbered(9, (n) => `${'a long definition '.repeat(4)}${n}`);
    assert.deepEqual(playAll(start(items), items), [3, 3, 3]);
  });

  it('refuses a list of one, and says how many it needs', () => {
    const game = start(numbered(1));
    assert.match(game.contentProblem.message, /takes 2 to 1000 pairs, and this list has 1/);
    assert.equal(game.pair(0, 0), false);
  });

  it('counts a miss against both pieces, for good, and leaves them on the board', () => {
    const items = numbered(4);
    const game = start(items);
    assert.equal(join(game, 'prompt 0', 'answer 1'), false);
    assert.deepEqual([game.state.answered, game.state.matched], [0, []]);
    playAll(game, items);
    assert.deepEqual(outcomes(game), ['wrong', 'wrong', 'right', 'right']);
    assert.deepEqual([game.result.grade, game.report.items[0].given], [0.5, 'answer 1']);
  });

  it('practises the misses without changing the grade', () => {
    const items = numbered(4);
    const game = start(items);
    join(game, 'prompt 0', 'answer 1');
    playAll(game, items);
    game.practise();
    assert.deepEqual(texts(game.state.prompts).sort(), ['prompt 0', 'prompt 1']);
    playAll(game, items);
    assert.deepEqual([game.state.practising, game.report.grade], [false, 0.5]);
  });

  it('gives little to a player who only guesses', () => {
    const game = start(numbered(600));
    const random = Random.fromSeed('guess');
    const { match } = game;
    while (!match.finished) {
      const [prompt] = openIn(match.state, 'prompt');
      const answers = random.shuffle(openIn(match.state, 'answer'));
      answers.some((answer) => match.play({ type: 'match', prompt, answer }) && !match.state.miss);
      match.play({ type: 'next' });
    }
    // Were only the prompt marked, it would be (1/6 + 1/5 + … + 1) / 6, or 41%.
    assert.ok(game.report.grade < 0.25, `${game.report.grade}`);
  });

  it('takes either of two equal answers', () => {
    for (const order of [
      [0, 1],
      [1, 0],
    ]) {
      const game = start(listOf(['big', 'grand'], ['tall', 'grand']));
      assert.ok(order.every((answer, prompt) => game.pair(prompt, answer) && !game.state.miss));
      assert.equal(game.result.grade, 1);
    }
  });

  it('credits the item whose answer was given to one of two equal prompts', () => {
    for (const prompt of [0, 1]) {
      const game = start(listOf(['bank', 'Bank'], ['bank', 'Ufer']));
      game.pair(prompt, texts(game.state.answers).indexOf('Ufer'));
      assert.deepEqual(outcomes(game), ['unseen', 'right']);
    }
  });

  it('can still be finished after an accepted answer has taken another item’s piece', () => {
    const game = start(listOf(['big', 'grand', ['gros']], ['fat', 'gros']));
    assert.ok(join(game, 'big', 'gros') && join(game, 'fat', 'gros'));
    assert.equal(game.result.grade, 1);
  });

  it('keeps each column in one language when both directions are asked', () => {
    const { match } = start(numbered(60), { direction: 'both' });
    const kinds = new Set();
    do {
      const { prompts, answers } = match.state;
      kinds.add([...new Set(texts(prompts).map((words) => words.split(' ')[0]))].join());
      texts(prompts).forEach((words, prompt) => {
        const answer = answers.findIndex(({ text }) => text.split(' ')[1] === words.split(' ')[1]);
        match.play({ type: 'match', prompt, answer });
      });
    } while (match.play({ type: 'next' }));
    assert.deepEqual([...kinds].sort(), ['answer', 'prompt']);
  });

  it('sounds every try, a second miss of the same pieces too', () => {
    const game = start(numbered(3));
    const cues = [];
    game.cues.add((cue) => cues.push(cue));
    for (const answer of [1, 1, 0]) join(game, 'prompt 0', `answer ${answer}`);
    assert.deepEqual(cues, ['miss', 'miss', 'match']);
  });

  it('uses no piece twice, whatever is played on a list full of repeats', () => {
    const word = fc.constantFrom('a', 'b', 'c', 'a / b');
    const index = fc.oneof(
      { arbitrary: fc.nat(5), weight: 9 },
      { arbitrary: wildArgument, weight: 1 },
    );
    holdsForAnyPlay(matchUpRules, {
      options: fc.record({
        items: fc.array(fc.record({ prompt: word, answer: word }), { minLength: 2, maxLength: 9 }),
        direction: fc.constantFrom('forward', 'backward', 'both'),
      }),
      move: fc.record({
        type: fc.constantFrom('match', 'match', 'match', 'next', 'practise'),
        prompt: index,
        answer: index,
      }),
      check(state) {
        const left = state.prompts.length - state.matched.length;
        assert.deepEqual(
          [openIn(state, 'prompt').length, openIn(state, 'answer').length],
          [left, left],
        );
        assert.equal(state.phase === 'over', left === 0);
        assert.ok(state.prompts.length > 1);
      },
    });
  });
});
