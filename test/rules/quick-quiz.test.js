import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { quizRules } from '../../src/games/quick-quiz/rules.ts';
import { reportOf } from '../../src/study/rules/study-rules.ts';
import {
  assertDistributed,
  fc,
  holdsForAnyPlay,
  startMatch,
  wildArgument,
} from '../support/rules.js';

const itemsOf = (text) =>
  text.split(', ').map((pair) => ({ prompt: pair.split('=')[0], answer: pair.split('=')[1] }));
const HOUSE = itemsOf(
  'window=fenêtre, key=clé, garden=jardin, roof=toit, door=porte, kitchen=cuisine',
);
const seeds = (count) => Array.from({ length: count }, (_, seed) => `${seed}`);

const start = (options, seed = 'quiz') => startMatch(quizRules, seed, options);
const choicesOf = ({ state }) => state.choices.map(({ text }) => text);
const answer = (match, given) => match.play({ type: 'answer', given });
const rightFor = ({ state }) => HOUSE.find(({ prompt }) => prompt === state.prompt.text).answer;

function choose(match, isRight) {
  match.play({ type: 'next' });
  answer(
    match,
    choicesOf(match).findIndex((text) => (text === rightFor(match)) === isRight),
  );
}

describe('a quiz', () => {
  it('asks every item once, and then ends with a report of the first attempts', () => {
    const match = start({ items: HOUSE });
    const asked = [true, false, true, true, false, true].map((isRight) => {
      assert.equal(match.finished, false);
      choose(match, isRight);
      return [match.state.prompt.text, isRight ? 'right' : 'wrong'];
    });
    const { final, grade, report } = match.result;
    assert.deepEqual([final, grade, report.grade], [true, 4 / 6, 4 / 6]);
    assert.deepEqual(
      report.items.map(({ prompt, outcome }) => [prompt, outcome]).sort(),
      asked.sort(),
    );
  });

  it('lets the misses be practised, which changes neither grade nor report', () => {
    const match = start({ items: HOUSE });
    for (const isRight of [true, false, true, true, false, true]) choose(match, isRight);
    const { result } = match;
    assert.equal(match.play({ type: 'practise' }), true);
    const practised = [1, 2].map(() => (choose(match, true), match.state.prompt.text));
    const missed = result.report.items.filter(({ outcome }) => outcome === 'wrong');
    assert.deepEqual(practised.sort(), missed.map(({ prompt }) => prompt).sort());
    match.play({ type: 'next' });
    assert.equal(match.state.practising, false);
    assert.deepEqual([match.result, reportOf(match.game)], [result, result.report]);
  });

  it('with rounds, asks so many and reports the others as unseen', () => {
    const match = start({ items: HOUSE, rounds: 2 });
    choose(match, true);
    choose(match, false);
    const outcomes = match.result.report.items.map(({ outcome }) => outcome);
    assert.deepEqual(outcomes.sort(), ['right', 'unseen', 'unseen', 'unseen', 'unseen', 'wrong']);
  });

  it('counts almost as a half, and another item’s answer as wrong', () => {
    const items = itemsOf('horse=caballo, hair=cabello, tree=árbol');
    const match = start({ items, mode: 'type', order: ['horse', 'hair', 'tree'] });
    for (const typed of ['cabello', ' Cabello. ', 'arbol']) {
      match.play({ type: 'next' });
      answer(match, typed);
    }
    const { grade, items: reported } = match.result.report;
    assert.deepEqual(
      reported.map(({ outcome }) => outcome),
      ['wrong', 'right', 'almost'],
    );
    assert.deepEqual([grade, reported[2].given], [0.5, 'arbol']);
  });

  it('going backward, takes either of two words with one meaning', () => {
    const items = itemsOf('coche=car, auto=car, sol=sun');
    const match = start({ items, mode: 'type', direction: 'backward', order: ['coche'] });
    answer(match, 'auto');
    assert.equal(match.state.feedback.outcome, 'right');
  });

  it('keeps a typed question’s answer out of its state until it is given', () => {
    const match = start({ items: HOUSE, mode: 'type' });
    assert.ok(!JSON.stringify(match.state).includes(rightFor(match)));
  });

  it('gives teams turns, and each its own score', () => {
    const match = start({ items: HOUSE, players: 'Foxes, Owls' });
    for (const isRight of [true, false, true, true, true, false]) choose(match, isRight);
    assert.deepEqual([match.result.totals, match.result.winners], [[3, 1], [0]]);
  });

  it('holds for any play', () =>
    holdsForAnyPlay(quizRules, {
      options: fc.record({
        mode: fc.constantFrom('choose', 'type'),
        direction: fc.constantFrom('forward', 'backward', 'both'),
      }),
      move: fc.record({
        type: fc.constantFrom('answer', 'answer', 'next', 'next', 'practise', 'stopPractice'),
        given: fc.oneof(fc.nat(4), fc.constantFrom('sol', 'arbol'), wildArgument),
      }),
      check({ score, answered, total }, before) {
        assert.ok(answered <= total && score >= before.score);
        if (before.finished) assert.equal(score, before.score);
      },
    }));
});

describe('a quiz’s wrong options', () => {
  const offered = (options) =>
    new Set(seeds(60).flatMap((seed) => choicesOf(start(options, seed))));

  it('are never also right', () => {
    const items = [
      { id: 'asked', prompt: 'big', answer: 'grande', accept: ['enorme'] },
      ...itemsOf(
        'large=Grande, big=gran, huge=enorme, vast=vasto / grande, sun=sol, sea=mar, bread=pan',
      ),
    ];
    assert.deepEqual(
      offered({ items, order: ['asked'] }),
      new Set(['grande', 'sol', 'mar', 'pan']),
    );
  });

  it('going backward, leave out a second word with the same meaning', () => {
    const items = itemsOf('coche=car, auto=car, sol=sun, mar=sea');
    const options = { items, direction: 'backward', order: ['coche'] };
    assert.deepEqual(offered(options), new Set(['coche', 'sol', 'mar']));
  });

  it('are the author’s own, where there are any', () => {
    const items = [{ prompt: '2 + 2', answer: '4', wrong: ['3', '22'] }, ...HOUSE];
    assert.deepEqual(offered({ items, order: ['2 + 2'] }), new Set(['4', '3', '22']));
  });

  it('share the right one’s article and script, where the list allows', () => {
    const items = itemsOf(
      'dog=der Hund, table=der Tisch, tree=der Baum, door=die Tür, go=gehen, cat=猫',
    );
    const expected = new Set(['der Hund', 'der Tisch', 'der Baum']);
    assert.deepEqual(offered({ items, choices: 3, order: ['dog'] }), expected);
  });

  it('leave the right one as likely in any place, and of any rank by length', () => {
    const items = seeds(60).map((id) => ({ prompt: id, answer: 'x'.repeat(Number(id) + 1) }));
    const [places, ranks] = [Array(4).fill(0), Array(4).fill(0)];
    for (const seed of seeds(800)) {
      const match = start({ items }, seed);
      const right = 'x'.repeat(Number(match.state.prompt.text) + 1);
      places[choicesOf(match).indexOf(right)]++;
      ranks[choicesOf(match).sort().indexOf(right)]++;
    }
    assertDistributed(places);
    assertDistributed(ranks);
  });
});
