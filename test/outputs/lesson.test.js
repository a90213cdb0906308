import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, it, mock } from 'node:test';
import { COURSES } from '../../src/entries/catalog/courses.ts';
import { LANGUAGES } from '../../src/entries/catalog/names.ts';
import { Lesson, withoutBrowserState } from '../../src/publish/outputs/scorm/lesson.ts';
import { Lms } from '../../src/publish/outputs/scorm/lms.ts';
import { TEXTS } from '../../src/publish/outputs/scorm/texts.ts';
import * as stores from '../../src/store.ts';
import { NAMES } from '../support/games.js';
import { Moodle } from '../support/moodle.js';
import { pairsOfWords } from '../support/setups.js';
import { TestClock } from '../support/world.js';

beforeEach(() => mock.timers.enable({ apis: ['setTimeout', 'Date'] }));
afterEach(() => mock.timers.reset());

const memory = (pairs, settings) => ['parrot-memory', { faces: pairsOfWords(pairs), ...settings }];
const colors = (settings) => ['color-guess', settings];

/** A sitting at a game, played by `play(store, …)`, which is then left. Gives what was played. */
function sit(moodle, [tag, settings], play = () => {}, mode = undefined) {
  const clock = new TestClock();
  const store = new stores[`${NAMES[tag]}Store`](settings, { clock });
  // As on an element, each setting is a property.
  const game = new Proxy(store, {
    get: (_, name) => store.values[name] ?? store[name]?.bind?.(store) ?? store[name] ?? null,
    set: (_, name, value) => (store.configure({ [name]: value }), true),
  });
  const sitting = {
    store,
    problem: undefined,
    move: (isMade) => (assert.ok(isMade), clock.pass(60_000)),
  };
  const lms = Lms.connect({ API: moodle.launch(mode) });
  const lesson = new Lesson(
    game,
    COURSES[tag] ?? {},
    lms,
    (problem) => (sitting.problem = problem),
  );
  store.on('game-move', () => lesson.moved());
  store.on('game-end', () => lesson.save());
  play(sitting);
  lesson.leave();
  assert.deepEqual(moodle.refused, []);
  return sitting;
}

/** Answers colours, each at the first try unless its number of misses says otherwise. */
const answers =
  (...misses) =>
  ({ store, move }) => {
    for (const count of misses) {
      if (store.state.phase === 'over') move(store.next());
      const { colors, target } = store.state;
      const right = colors.findIndex((color) => `${color}` === `${target}`);
      const wrong = [...colors.keys()].filter((index) => index !== right).slice(0, count);
      for (const index of [...wrong, right]) move(store.guess(index));
    }
  };

/** Clears memory boards, each with this many hard pairs. One pair must be left easy. */
const boards =
  (...hardCounts) =>
  ({ store, move }) => {
    for (const count of hardCounts) {
      if (store.state.phase === 'over') move(store.again());
      const { cards, pairs } = store.match.game;
      const places = pairs.map((pair) => pair.map((card) => cards.indexOf(card)));
      const [decoy] = places.at(-1);
      const misses = places.slice(0, count).flatMap(([one, other]) => [one, decoy, other, decoy]);
      for (const index of [...misses, ...places.flat()]) move(store.flip(index));
    }
  };

describe('a grade', () => {
  for (const passMark of [80, '']) {
    it(`waits for the whole game, which resumes, with the pass mark "${passMark}"`, () => {
      const moodle = new Moodle(passMark);
      sit(moodle, colors({ rounds: 5 }), answers(0));
      assert.deepEqual(moodle.standing, ['incomplete', undefined]);
      assert.equal(moodle.tracks['cmi.core.exit'], 'suspend');
      sit(moodle, colors({ rounds: 5 }), answers(0, 0, 0, 1));
      assert.deepEqual(moodle.standing, [passMark ? 'passed' : 'completed', 90]);
    });
  }

  it('isn’t failed for good by a break after a weak board', () => {
    const moodle = new Moodle(80);
    const game = memory(20, { cards: 10, rounds: 4 });
    sit(moodle, game, boards(3));
    assert.deepEqual(moodle.standing, ['incomplete', undefined]);
    sit(moodle, game, boards(0, 0, 0));
    assert.deepEqual(moodle.standing, ['passed', 85]);
  });

  it('rises with a better replay, and never falls with a worse one', () => {
    const moodle = new Moodle(80);
    const game = memory(4);
    const replay = (sitting, hard) => (sitting.store.restart(), boards(hard)(sitting));
    sit(moodle, game, (sitting) => {
      boards(2)(sitting);
      assert.deepEqual(moodle.standing, ['failed', 50]);
      replay(sitting, 0);
      replay(sitting, 3);
      sitting.store.restart();
    });
    assert.deepEqual(moodle.standing, ['passed', 100]);
    // Other systems reopen a finished attempt for play.
    sit(moodle, game, (sitting) => replay(sitting, 3), 'normal');
    assert.deepEqual(moodle.standing, ['passed', 100]);
    assert.deepEqual(moodle.interactions('result'), Array(4).fill('correct'));
  });

  it('takes ten colours or twenty coached hands, where the author set no number', () => {
    const moodle = new Moodle(80);
    sit(moodle, colors(), answers(...Array(9).fill(0)));
    assert.deepEqual(moodle.standing, ['incomplete', undefined]);
    sit(moodle, colors(), answers(1));
    assert.deepEqual(moodle.standing, ['passed', 95]);

    const other = new Moodle(80);
    const drill = ['blackjack-table', { rules: 'casino', drill: '10 10 v 6' }];
    const stand = ({ store, move }) => (move(store.deal()), move(store.stand()));
    sit(other, drill, (sitting) => Array.from({ length: 19 }, () => stand(sitting)));
    assert.deepEqual(other.standing, ['incomplete', undefined]);
    sit(other, drill, stand);
    assert.deepEqual(other.standing, ['passed', 100]);
  });

  it('counts as missed the hands that were left when the chips ran out', () => {
    const moodle = new Moodle(80);
    const table = {
      rules: 'casino',
      coach: true,
      rounds: 10,
      startChips: 10,
      minBet: 10,
      stack: 'KS AS 9S 9H',
    };
    sit(moodle, ['blackjack-table', table], ({ store, move }) => {
      move(store.deal(10));
      if (store.state.phase === 'insurance') move(store.insure(false));
      move(store.stand());
      assert.deepEqual([store.result.final, store.result.grade], [true, 1]);
    });
    assert.deepEqual(moodle.standing, ['failed', 10]);
  });

  it('isn’t given for luck, where a round completes the lesson', () => {
    const moodle = new Moodle(80);
    const wheel = ['fortune-wheel', { register: 'off' }];
    sit(moodle, wheel);
    assert.deepEqual(moodle.standing, ['incomplete', undefined]);
    sit(moodle, wheel, ({ store, move }) => move(store.spin()));
    assert.deepEqual(moodle.standing, ['completed', undefined]);
  });
});

describe('memory', () => {
  it('deals the whole list, on boards that the learner doesn’t choose', () => {
    const moodle = new Moodle();
    const game = memory(200, { rounds: 1 });
    sit(moodle, game, (sitting) => {
      assert.equal(sitting.store.deal(8), false);
      boards(...Array(24).fill(0))(sitting);
    });
    assert.deepEqual(moodle.standing, ['incomplete', undefined]);
    sit(moodle, game, boards(2));
    assert.deepEqual(moodle.standing, ['completed', 99]);
    assert.equal(new Set(moodle.interactions('id')).size, 200);
  });

  it('with no rounds resumes at every sitting, and is complete after one pass', () => {
    const moodle = new Moodle();
    for (const expected of ['incomplete', 'incomplete', 'completed']) {
      sit(moodle, memory(12, { cards: 8, draw: 'cycle' }), boards(0));
      assert.equal(moodle.standing[0], expected);
    }
  });

  it('reports each item that was met, once, and in the list’s order', () => {
    const moodle = new Moodle();
    const game = memory(8, { cards: 8 });
    sit(moodle, game, boards(1));
    assert.deepEqual(moodle.interactions('result').sort(), [
      'correct',
      'correct',
      'correct',
      'wrong',
    ]);
    const { store } = sit(moodle, game, boards(2));
    const { items } = store.report;
    assert.deepEqual(
      moodle.interactions('id'),
      [...items.keys()].map((row) => `word%20${row}`),
    );
    assert.deepEqual(
      moodle.interactions('result'),
      items.map(({ outcome }) => (outcome === 'right' ? 'correct' : 'wrong')),
    );
    assert.equal(moodle.interactions('correct_responses.0.pattern')[3], 'word 3 = palavra 3');
  });
});

describe('the learner is told', () => {
  it('that a preview isn’t recorded, and then has a real attempt', () => {
    const moodle = new Moodle(80);
    const { problem } = sit(moodle, colors({ rounds: 1 }), answers(1), 'browse');
    assert.deepEqual([problem, ...moodle.standing], ['notRecorded', 'browsed', undefined]);
    assert.equal(sit(moodle, colors({ rounds: 1 }), answers(0)).problem, undefined);
    assert.deepEqual(moodle.standing, ['passed', 100]);
  });

  it('that a finished attempt isn’t recorded, though a new one is', () => {
    const moodle = new Moodle(80);
    sit(moodle, colors({ rounds: 1 }), answers(1));
    const { problem } = sit(moodle, colors({ rounds: 1 }), (sitting) => {
      assert.ok(sitting.store.done);
      sitting.store.restart();
      answers(0)(sitting);
    });
    assert.deepEqual([problem, ...moodle.standing], ['review', 'failed', 50]);
    moodle.newAttempt();
    sit(moodle, colors({ rounds: 1 }), answers(0));
    assert.deepEqual(moodle.standing, ['passed', 100]);
  });

  it('of a failed commit, until one works and all that was missed has arrived', () => {
    const moodle = new Moodle(80);
    sit(moodle, memory(4), (sitting) => {
      moodle.isOnline = false;
      boards(1)(sitting);
      mock.timers.tick(30_000);
      assert.deepEqual(
        [sitting.problem, ...moodle.standing],
        ['notSaved', 'incomplete', undefined],
      );
      moodle.isOnline = true;
      mock.timers.tick(30_000);
      assert.deepEqual([sitting.problem, ...moodle.standing], [undefined, 'failed', 75]);
      assert.equal(moodle.interactions('id').at(-1), 'word%203');
    });
    assert.ok(sit(moodle, memory(4)).store.done);
  });

  it('when the game has outgrown the room, and resumes from the last that fitted', () => {
    const moodle = new Moodle();
    const wheel = ['fortune-wheel', { register: 'off' }];
    const { problem } = sit(moodle, wheel, ({ store, move }) => {
      move(store.spin());
      const noise = () => crypto.randomUUID();
      const save = store.save.bind(store);
      store.save = () => ({ ...save(), moves: Array.from({ length: 400 }, noise) });
    });
    assert.equal(problem, 'tooLong');
    assert.equal(sit(moodle, wheel).store.state.round, 1);
  });

  it('when another game has replaced theirs, which is kept until they play', () => {
    const moodle = new Moodle();
    sit(moodle, memory(12), boards(0));
    assert.equal(sit(moodle, memory(13)).problem, 'changed');
    assert.equal(sit(moodle, memory(12)).store.result.round, 1);
    assert.equal(sit(moodle, memory(13), boards(0)).problem, undefined);
  });

  it('in every language', () => {
    assert.deepEqual(
      Object.keys(TEXTS).sort(),
      LANGUAGES.map((code) => code.split('-')[0]),
    );
  });
});

it('a commit waits for a round’s end, a pause of ten seconds or a minute of play', () => {
  const moodle = new Moodle();
  sit(moodle, memory(8), ({ store, move }) => {
    const play = (seconds) => {
      for (let second = 0; second < seconds; second++) {
        const { cards } = store.match.game;
        move(store.flip(second % 2 ? cards.findIndex(({ id }) => id !== cards[0].id) : 0));
        mock.timers.tick(1000);
      }
    };
    play(58);
    assert.equal(moodle.commits, 1);
    play(4);
    assert.equal(moodle.commits, 2);
    mock.timers.tick(10_000);
    assert.equal(moodle.commits, 3);
  });
});

it('a lesson keeps nothing in the browser, and outlasts the day', () => {
  const kept = (attributes) => withoutBrowserState({ attributes }).attributes;
  assert.deepEqual(kept({ seed: 'daily:a', persist: '', history: '', rounds: '5' }), {
    rounds: '5',
  });
  assert.deepEqual(kept({ seed: 'week 1' }), { seed: 'week 1' });
});

describe('progress of format 1', () => {
  const saved = JSON.parse(readFileSync('test/fixtures/scorm-progress-1.json', 'utf8'));

  function moodleWith({ progress }, score) {
    const moodle = new Moodle();
    moodle.attempts = [{ 'cmi.suspend_data': progress, 'cmi.core.lesson_status': 'incomplete' }];
    if (score) moodle.tracks['cmi.core.score.raw'] = score;
    return moodle;
  }
  const gameOf = ({ game, attributes, faces, pairs }) => [
    game,
    { ...attributes, faces: faces ?? pairsOfWords(pairs) },
  ];

  for (const [name, each] of Object.entries(saved)) {
    it(`opens whole, and again once it has been saved anew: ${name}`, () => {
      const moodle = moodleWith(each);
      for (let sitting = 0; sitting < 2; sitting++) {
        const { store, problem } = sit(moodle, gameOf(each), undefined, 'normal');
        const { round, phase } = store.state;
        assert.deepEqual(
          [problem, store.save().seed, round, phase, store.result?.grade ?? null],
          [undefined, each.seed, each.round, each.phase, each.grade],
        );
      }
    });
  }

  it('opens in a package whose rows have other ids', () => {
    const faces = pairsOfWords(20).map((face, index) => ({ ...face, pair: `${index >> 1}` }));
    const { store } = sit(moodleWith(saved.vocabulary), gameOf({ ...saved.vocabulary, faces }));
    assert.equal(store.state.moves, 8);
  });

  it('loses the score that was reported before the game was finished', () => {
    const moodle = moodleWith(saved.parrots, '100');
    sit(moodle, gameOf(saved.parrots));
    assert.deepEqual(moodle.standing, ['incomplete', undefined]);
  });
});
