import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { cardsRules } from '../../src/games/flash-cards/rules.ts';
import { CardsStore } from '../../src/games/flash-cards/store.ts';
import { replay } from '../../src/rules.ts';
import { fc, holdsForAnyPlay, wildArgument } from '../support/rules.js';
import { hear, newWorld } from '../support/world.js';

const KEY = 'fliperama-schedule:flash-cards:desk';

const listOf = (ids) => [...ids].map((id) => ({ id, prompt: id, answer: `secret ${id}` }));
const inOrder = (ids) => new CardsStore({ items: listOf(ids), order: [...ids] });

/** Plays until the stack is done, or for so many cards, and gives them as they came. */
function study(game, { missing = '', cards = Infinity } = {}) {
  let seen = '';
  while (seen.length < cards && game.turn()) {
    const { text } = game.state.prompt;
    game.rate(missing.includes(text) && !seen.includes(text) ? 'again' : 'good');
    seen += text;
  }
  return seen;
}

const sorted = (letters) => [...letters].sort().join('');

describe('flash cards', () => {
  it('keep the answer and the note out of the state until the card is turned', () => {
    const game = new CardsStore({ items: [{ prompt: 'a', answer: 'secret', note: 'hint' }] });
    assert.doesNotMatch(JSON.stringify(game.state), /secret|hint/);
    assert.equal(game.rate('good'), false);
    assert.deepEqual([game.turn(), game.turn(), game.rate('easy')], [true, false, false]);
    assert.deepEqual([game.state.answer.text, game.state.note], ['secret', 'hint']);
  });

  it('bring a missed card back after four others, or else last, and count its first attempt', () => {
    const game = inOrder('abcdefgh');
    assert.equal(study(game, { missing: 'ag' }), 'abcdeafghg');
    assert.deepEqual([game.result.final, game.result.grade], [true, 0.75]);
  });

  it('end a round and begin the next with each rating', () => {
    const game = inOrder('ab');
    game.turn();
    const events = hear(game, 'game-end', 'game-start');
    game.rate('again');
    assert.deepEqual(
      events.map(({ type, round, outcome }) => [type, round, outcome]),
      [
        ['game-end', 1, 'loss'],
        ['game-start', 2, undefined],
      ],
    );
  });

  it('go back to the ending, with the same grade, once the misses have been practised', () => {
    const game = inOrder('abc');
    study(game, { missing: 'b' });
    game.practise();
    assert.equal(study(game, { missing: 'b' }), 'bb');
    assert.deepEqual([game.state.practising, game.report.grade], [false, 2 / 3]);
  });

  it('have every card in just one place, whatever is played', () => {
    holdsForAnyPlay(cardsRules, {
      options: fc.record({ rounds: fc.constantFrom(null, 3, 20) }),
      move: fc.record({
        type: fc.constantFrom('turn', 'turn', 'rate', 'rate', 'pick', 'practise', 'stopPractice'),
        rating: fc.constantFrom('again', 'good', 'good', null),
        ids: fc.oneof(fc.subarray(['sol', 'gato', 'luna', 'none']), wildArgument),
      }),
      check({ piles: { stack, again, good }, phase, total, answered }) {
        assert.equal(stack + again + good + Number(phase === 'playing'), total);
        assert.ok(Math.min(stack, again, good) >= 0);
        assert.equal(answered, good);
      },
    });
  });
});

describe('flash cards with `persist`', () => {
  const open = (world, items = listOf('abcd')) => new CardsStore({ items, persist: 'desk' }, world);

  /** On 1 March, b was missed. FSRS gives a new card that was known two days. */
  function afterFirstDay() {
    const world = newWorld();
    const game = open(world);
    study(game, { missing: 'b' });
    return { world, game };
  }

  it('have every new card due, and then say what comes next', () => {
    assert.deepEqual(open(newWorld()).due, { day: '2027-03-01', inDays: 0, count: 4 });
    assert.deepEqual(afterFirstDay().game.due, { day: '2027-03-02', inDays: 1, count: 1 });
    assert.equal(inOrder('ab').due, null);
  });

  it('deal only what is due on each later day, in a record that replays', () => {
    const { world } = afterFirstDay();
    assert.equal(open(world).state.finished, true);
    world.clock.nextDay();
    const game = open(world);
    assert.equal(study(game), 'b');
    assert.deepEqual(replay(game.save()), game.state);
    world.clock.nextDay();
    assert.equal(sorted(study(open(world))), 'acd');
  });

  it('leave longer and longer gaps for a card that is known, and none for one that is missed', () => {
    const world = newWorld();
    const gaps = ['', '', '', 'a'].map((missing) => {
      const game = open(world, listOf('a'));
      study(game, { missing });
      const { day, inDays } = game.due;
      world.clock.date = day;
      return inDays;
    });
    assert.deepEqual(gaps, [2, 11, 46, 1]);
  });

  it('keep the ending while nothing is due, and let the whole list be played anyway', () => {
    const world = newWorld();
    study(open(world));
    world.clock.nextDay();
    const game = open(world);
    assert.deepEqual([game.state.finished, game.due.inDays], [true, 1]);
    game.restart();
    assert.equal(sorted(study(game)), 'abcd');
  });

  it('don’t put a card off for being known again on the same day', () => {
    const { world, game } = afterFirstDay();
    const stored = world.storage.getItem(KEY);
    game.practise();
    study(game);
    game.restart();
    study(game);
    assert.equal(world.storage.getItem(KEY), stored);
  });

  it('resume in the middle of a sitting, and share it with a second tab', () => {
    const { world } = afterFirstDay();
    world.clock.date = '2027-03-03';
    const one = open(world);
    assert.equal(study(one, { cards: 1 }), 'b');
    const two = open(world);
    assert.deepEqual(two.state, one.state);
    const rest = study(two, { cards: 1 }) + study(one);
    assert.deepEqual([sorted(rest), one.due.inDays > 0], ['acd', true]);
    assert.deepEqual(two.due, one.due);
  });

  it('turn to today’s cards in a tab that was left open overnight', () => {
    const { world, game } = afterFirstDay();
    game.setVisible(false);
    world.clock.nextDay();
    game.setVisible(true);
    assert.equal(study(game), 'b');
  });

  it('go on with yesterday’s sitting if it holds all that is due, and otherwise put reviews first', () => {
    const world = newWorld();
    const first = study(open(world), { cards: 1 });
    world.clock.nextDay();
    assert.equal(open(world).state.round, 2);
    world.clock.nextDay();
    const seen = study(open(world));
    assert.deepEqual([seen[0], sorted(seen)], [first, 'abcd']);
  });

  it('follow each id through corrections, additions and removals', () => {
    const { world } = afterFirstDay();
    const edited = [{ id: 'a', prompt: 'A', answer: 'corrected' }, ...listOf('xb')];
    assert.equal(study(open(world, edited)), 'x');
    world.clock.nextDay();
    assert.equal(study(open(world, edited)), 'b');
    world.clock.nextDay();
    assert.equal(sorted(study(open(world))), 'acd');
  });

  it('tell unnamed pictures apart by their answers, wherever they stand in the list', () => {
    const world = newWorld();
    const picture = (name) => ({ prompt: { image: `${name}.png` }, answer: name });
    study(open(world, [picture('cat')]));
    const game = open(world, [picture('dog'), picture('cat')]);
    assert.deepEqual([game.state.total, game.state.prompt.image], [1, 'dog.png']);
  });

  it('keep a record that is loaded where there is no schedule yet', () => {
    const source = new CardsStore({ items: listOf('abcd') });
    study(source, { cards: 2 });
    const game = open(newWorld());
    game.load(source.save());
    assert.deepEqual(game.state, source.state);
  });

  it('make every card new for the next learner', () => {
    const { world, game } = afterFirstDay();
    game.forget();
    assert.deepEqual([game.due.count, game.due.inDays, open(world).state.total], [4, 0, 4]);
  });

  it('play on where nothing can be stored, say so once, and promise no date', () => {
    const world = newWorld();
    world.storage.quota = 0;
    const game = open(world);
    const errors = hear(game, 'game-error');
    assert.equal(sorted(study(game)), 'abcd');
    assert.deepEqual([game.due, errors.map(({ code }) => code)], [null, ['storage']]);
  });

  for (const text of ['{"format":1,"cards":[{"id":"a"}]}', '{"format":2,"cards":[]}', '{']) {
    it(`keep the schedule ${text} aside, and begin another`, () => {
      const world = newWorld();
      world.storage.setItem(KEY, text);
      const game = open(world);
      study(game);
      assert.equal(world.storage.getItem('fliperama-kept-1:flash-cards:desk'), text);
      assert.equal(game.due.inDays, 2);
    });
  }

  it('open a schedule of format 1', () => {
    const world = newWorld();
    world.storage.setItem(KEY, readFileSync('test/fixtures/schedule-1.json', 'utf8'));
    assert.deepEqual(open(world).due, { day: '2027-03-02', inDays: 1, count: 1 });
    world.clock.date = '2027-03-03';
    const game = open(world);
    assert.match(study(game), /^b[acd]{3}$/);
  });
});
