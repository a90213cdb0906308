import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readOptions } from '../../src/engine/options.js';
import { toRecord } from '../../src/engine/record.js';
import { memoryRules } from '../../src/games/parrot-memory/rules.js';
import {
  assertDistributed,
  fc,
  holdsForAnyPlay,
  startMatch,
  wildArgument,
} from '../support/rules.js';

const start = (options, seed = 'jungle') => startMatch(memoryRules, seed, options);
const flip = (match, ...indexes) => indexes.every((index) => match.play({ type: 'flip', index }));
const ids = (match) => match.game.cards.map(({ id }) => id);
const statuses = ({ cards }) => cards.map(({ status }) => status);
const placesOf = (values, wanted) => [...values.keys()].filter((at) => values[at] === wanted);
const pairsOf = (match) => [...new Set(ids(match))].map((id) => placesOf(ids(match), id));
const showing = (match, text) =>
  placesOf(
    match.game.cards.map(({ face }) => face.text),
    text,
  );
const problems = (input) => readOptions(memoryRules.options, input).problems;
const words = (count) => Array.from({ length: count }, (_, index) => `word ${index}`);
const unlike = (pair, ...texts) => texts.map((text) => ({ pair, text }));

describe('the memory rules', () => {
  it('deal 4, 6, 8, 10, 12 or 14 cards and no other number, as pairs, face down', () => {
    const dealt = [];
    for (let cards = -2; cards <= 20; cards++) {
      const match = start();
      if (!match.play({ type: 'deal', cards })) continue;
      dealt.push(cards);
      assert.deepEqual(match.state.cards, Array(cards).fill({ status: 'down', face: null }));
      assert.ok(pairsOf(match).every((pair) => pair.length === 2));
    }
    assert.deepEqual(dealt, [4, 6, 8, 10, 12, 14]);
  });

  it('keep the first card up, and do not count a card that is already up', () => {
    const match = start({ cards: 6 });
    const [[a, twin], [b]] = pairsOf(match);
    assert.ok(flip(match, a));
    assert.deepEqual(match.state.cards[a], { status: 'up', face: ids(match)[a] });
    assert.equal(flip(match, a), false);
    assert.ok(flip(match, twin));
    assert.equal(flip(match, twin), false);
    assert.deepEqual(placesOf(statuses(match.state), 'matched'), [a, twin]);
    assert.ok(flip(match, b));
    assert.equal(match.state.moves, 3);
  });

  it('turn a wrong pair back, and count both cards', () => {
    const match = start({ cards: 4 });
    const [[a], [b]] = pairsOf(match);
    flip(match, a, b);
    assert.deepEqual(statuses(match.state), Array(4).fill('down'));
    assert.equal(match.state.moves, 2);
    assert.ok(flip(match, b));
  });

  it('end in a win with the moves and the last reading of the clock', () => {
    const match = start({ cards: 4 });
    assert.ok(match.play({ type: 'clock', seconds: 9 }));
    assert.equal(match.play({ type: 'clock', seconds: 8 }), false);
    flip(match, ...pairsOf(match).flat());
    assert.deepEqual(match.result, {
      round: 1,
      outcome: 'win',
      moves: 4,
      seconds: 9,
      cards: 4,
      hard: [],
      grade: 1,
      final: false,
    });
    assert.equal(match.play({ type: 'clock', seconds: 10 }), false);
  });

  it('go back to the question after a win, or deal again when the count is set', () => {
    for (const [options, phase, round] of [
      [{}, 'setup', 1],
      [{ cards: 4 }, 'playing', 2],
    ]) {
      const match = start(options);
      match.play({ type: 'deal', cards: 4 });
      assert.equal(match.play({ type: 'again' }), false);
      assert.equal(match.play({ type: 'deal', cards: 4 }), false);
      flip(match, ...pairsOf(match).flat());
      assert.ok(match.play({ type: 'again' }));
      assert.deepEqual([match.state.phase, match.round, match.state.moves], [phase, round, 0]);
    }
  });

  it('draw every parrot equally often, and lay the cards in every order equally often', () => {
    const parrots = {};
    const orders = {};
    for (let seed = 0; seed < 4200; seed++) {
      const dealt = ids(start({ cards: 6 }, `${seed}`));
      parrots[dealt[0]] = (parrots[dealt[0]] ?? 0) + 1;
      const order = dealt.map((id) => [...new Set(dealt.toSorted())].indexOf(id)).join('');
      orders[order] = (orders[order] ?? 0) + 1;
    }
    assert.equal(Object.keys(parrots).length, 7);
    assertDistributed(Object.values(parrots));
    assert.equal(Object.keys(orders).length, 720 / 8);
    assertDistributed(Object.values(orders));
  });

  it('hide what is down and count every turn, whatever is played', () => {
    const index = fc.oneof({ arbitrary: fc.nat(6), weight: 8 }, wildArgument);
    holdsForAnyPlay(memoryRules, {
      options: fc.record(
        { cards: fc.constantFrom(4, 6), faces: fc.constant(words(3)), rounds: fc.constant(2) },
        { requiredKeys: [] },
      ),
      move: fc.oneof(
        { arbitrary: fc.record({ type: fc.constant('flip'), index }), weight: 12 },
        fc.record({ type: fc.constant('deal'), cards: index }),
        fc.record({ type: fc.constant('clock'), seconds: index }),
        fc.constant({ type: 'again' }),
      ),
      check(state, before, move) {
        const count = (status) => placesOf(statuses(state), status).length;
        for (const card of state.cards) assert.equal(card.face === null, card.status === 'down');
        assert.ok(count('up') <= 1 && count('matched') % 2 === 0);
        if (move.type !== 'flip') return;
        assert.equal(state.moves, before.moves + 1);
        assert.equal(state.phase === 'over', count('matched') === state.cards.length);
      },
    });
  });
});

describe("an author's memory deck", () => {
  it('gives each face a twin, unless two share a pair', () => {
    const match = start({ cards: 'all', faces: ['cat', ...unlike('56', '7 × 8', '56')] });
    assert.deepEqual(ids(match).toSorted(), ['56', '56', 'cat', 'cat']);
    flip(match, ...showing(match, '7 × 8'), ...showing(match, '56'), ...showing(match, 'cat'));
    assert.equal(match.state.phase, 'over');
  });

  it('lets either of two equal answers match either question', () => {
    for (const answer of [0, 1]) {
      const faces = [...unlike('a', '7 × 8', '56'), ...unlike('b', '4 × 14', '56')];
      const match = start({ cards: 4, faces });
      const answers = showing(match, '56');
      flip(match, ...showing(match, '7 × 8'), answers[answer]);
      flip(match, ...showing(match, '4 × 14'), answers[1 - answer]);
      assert.equal(match.state.phase, 'over');
    }
  });

  it('pairs two questions with one answer only once their answers have been paired', () => {
    const faces = [...unlike('a', 'bank', 'banco'), ...unlike('b', 'bench', 'banco')];
    const match = start({ cards: 4, faces });
    const questions = [...showing(match, 'bank'), ...showing(match, 'bench')];
    flip(match, ...questions);
    assert.deepEqual(statuses(match.state), Array(4).fill('down'));
    flip(match, ...showing(match, 'banco'), ...questions);
    assert.equal(match.state.phase, 'over');
  });

  it('takes an accent typed in either of its forms as the same look', () => {
    const match = start({ cards: 4, faces: ['cão', 'cão'.normalize('NFD')] });
    flip(match, ...pairsOf(match).map(([index]) => index));
    assert.ok(statuses(match.state).includes('matched'));
  });

  it('tells cards apart by their sound, and not by their id', () => {
    const firstTwoMatch = (faces) => {
      const match = start({ cards: 4, faces });
      flip(match, ...pairsOf(match).map(([index]) => index));
      return statuses(match.state).includes('matched');
    };
    const faces = ['a', 'b'].map((id) => ({ id, text: '🔊' }));
    assert.equal(firstTwoMatch(faces), true);
    assert.equal(firstTwoMatch(faces.map((face) => ({ ...face, audio: face.id }))), false);
  });

  it('can always be finished, however its faces repeat', () => {
    const text = fc.constantFrom(...words(6));
    const pairs = fc.array(fc.tuple(text, text), { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(fc.string(), pairs, (seed, chosen) => {
        const faces = chosen.flatMap((texts, index) => unlike(`${index}`, ...texts));
        const match = start({ cards: 'all', faces }, seed);
        const isDown = (index) => match.state.cards[index].status === 'down';
        for (const a of faces.keys()) {
          for (const b of faces.keys()) if (a < b && isDown(a) && isDown(b)) flip(match, a, b);
        }
        assert.equal(match.state.phase, 'over');
      }),
    );
  });

  it('has 2 to 1,000 pairs of at most two faces, and a refusal names the cause', () => {
    assert.equal(start({ cards: 'all', faces: words(50) }).state.cards.length, 100);
    for (const [faces, cause] of [
      [words(1), /2 to 1000 pairs, and this list has 1/],
      [words(1001), /2 to 1000 pairs, and this list has 1001/],
      [['cat', ...unlike('dog', 'dog', 'cão', 'Hund')], /Entry 4 .“Hund”.*“dog” has two cards/],
    ]) {
      assert.equal(problems({ faces })[0].code, 'content');
      assert.match(problems({ faces })[0].message, cause);
    }
  });

  it('bounds the cards option', () => {
    assert.equal(start({ cards: ' 08 ' }).state.cards.length, 8);
    assert.equal(start({ cards: 'ALL' }).state.cards.length, 14);
    assert.equal(start({ cards: 16, faces: words(8) }).state.cards.length, 16);
    assert.match(problems({ cards: 8, faces: words(3) })[0].message, /from 4 to 6, or all/);
    for (const cards of ['7', '2', '16', '1e9', '', 'many']) {
      assert.match(problems({ cards })[0].message, /even number from 4 to .*14/);
    }
  });
});

describe('a deck larger than the board', () => {
  const boardsOf = (options, count) => {
    const match = start(options);
    return Array.from({ length: count }, () => {
      const board = [...new Set(ids(match))];
      flip(match, ...pairsOf(match).flat());
      match.play({ type: 'again' });
      return board;
    });
  };

  it('deals at most a hundred of its cards', () => {
    assert.equal(start({ cards: 'all', faces: words(1000) }).state.cards.length, 100);
    assert.equal(start({ cards: 12, faces: words(60) }).state.cards.length, 12);
    assert.match(problems({ cards: 102, faces: words(60) })[0].message, /even number/);
  });

  it('in a cycle, repeats no pair until all have been dealt, nor any on one board', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 23 }),
        fc.integer({ min: 2, max: 9 }),
        (size, pairs) => {
          fc.pre(pairs <= size);
          const dealt = new Map(words(size).map((id) => [id, 0]));
          for (const board of boardsOf(
            { faces: words(size), cards: 2 * pairs, draw: 'cycle' },
            12,
          )) {
            assert.equal(board.length, pairs);
            for (const id of board) dealt.set(id, dealt.get(id) + 1);
            assert.ok(Math.max(...dealt.values()) - Math.min(...dealt.values()) <= 1);
          }
        },
      ),
    );
  });
});

describe('players at one board', () => {
  it('are a number or names, and anything else is refused', () => {
    const names = (players) => start({ players }).state.players.map(({ name }) => name);
    assert.deepEqual(names(' 3 '), ['Player 1', 'Player 2', 'Player 3']);
    assert.deepEqual(names('Reds ,Blues, '), ['Reds', 'Blues']);
    assert.deepEqual(names('赤、青'), ['赤', '青']);
    assert.deepEqual(names(['Smith, J.', 7]), ['Smith, J.', '7']);
    for (const players of ['1', '5', 'Reds', 'a,b,c,d,e', 'a,a', {}, [[], []]]) {
      assert.match(problems({ players })[0].message, /^players.* was ignored: use /);
    }
  });

  it('keep the turn on a match, pass it on a miss, and take turns to begin', () => {
    const match = start({ cards: 8, players: 3 });
    const [a, b, c, d] = pairsOf(match);
    const turns = [a, [b[0], c[0]], [b[0], c[0]], b, c, d].map((indexes) => {
      flip(match, ...indexes);
      return match.state.turn;
    });
    assert.deepEqual(turns, [0, 1, 2, 2, 2, 2]);
    assert.deepEqual(
      match.state.players.map(({ pairs }) => pairs),
      [1, 0, 3],
    );
    assert.deepEqual(match.result.winners, [2]);

    match.play({ type: 'again' });
    const [e, f, g, h] = pairsOf(match);
    flip(match, ...e, ...f, g[0], h[0], ...g, ...h);
    assert.deepEqual(
      [match.result.winners, match.result.totals],
      [
        [1, 2],
        [1, 2, 5],
      ],
    );
  });

  it('leave no trace in a game without them', () => {
    const match = start({ cards: 4 });
    assert.ok(!('players' in match.state || 'turn' in match.state));
    assert.ok(!('players' in toRecord(match).options));
  });
});

describe('a hard pair', () => {
  const hardAfter = (misses) => {
    const match = start({ cards: 6 });
    const pairs = pairsOf(match);
    flip(match, ...misses(pairs), ...pairs.flat());
    return match.result.hard.map((id) => pairs.findIndex(([index]) => ids(match)[index] === id));
  };

  it('is one whose partner had been seen, yet another card was turned', () => {
    assert.deepEqual(
      hardAfter(([a, b, c]) => [a[0], b[0], b[1], c[0], b[1], a[0]]),
      [1],
    );
  });

  it('lowers the grade, which is the share of the others on all the boards', () => {
    const match = start({ cards: 6 });
    const [a, b, c] = pairsOf(match);
    flip(match, a[0], b[0], b[1], c[0], ...a, ...b, ...c);
    assert.equal(match.result.grade, 2 / 3);
    match.play({ type: 'again' });
    flip(match, ...pairsOf(match).flat());
    assert.equal(match.result.grade, 5 / 6);
  });

  it('is not one that was only guessed at, turned again or turned second', () => {
    assert.deepEqual(
      hardAfter(([a, b, c]) => [a[0], b[0], a[0], c[0], b[0], a[1]]),
      [],
    );
  });
});
