import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { listIdOf, OUTCOMES, tidyName, writeResult } from '../../src/engine/results/code.ts';
import { readResults } from '../../src/rules.ts';
import { fc } from '../support/rules.js';

const ANA = {
  name: 'Ana Conceição',
  game: 'quick-quiz',
  list: 123_456_789,
  play: 54_321,
  date: Date.UTC(2027, 0, 15, 9, 30),
  seconds: 95,
  grade: 0.625,
  outcomes: ['right', 'almost', 'wrong', 'unseen', 'right'],
};

/** As they were first written. Every release must read them. */
const STORED = [
  ['FL11Z3NQK8N1N1HDD4YE600BXGTJJ5A91JR12N4PHN10PWR908DQPWRV5D7SZHPY0BS6JXNH4F', ANA],
  [
    'FL11Y3NQK8N1N1HDD4YE67ZZZZZTRCYC7MG0EN2MTCF35RWCX9G42B4NA8CW87YCW00EP1A1G',
    { ...ANA, name: '山田 太郎 🦜', game: 'color-guess', seconds: null, grade: null, outcomes: [] },
  ],
];

const anyResult = fc.record(
  {
    name: fc
      .string({ unit: 'binary', maxLength: 22 })
      .map(tidyName)
      .filter((name) => [...name].length <= 22),
    game: fc.constantFrom('quick-quiz', 'parrot-memory', 'study-set', 'quiz-2'),
    list: fc.nat(2 ** 30 - 1),
    play: fc.nat(2 ** 20 - 1),
    date: fc.nat(2 ** 31 - 1).map((seconds) => seconds * 1000),
    seconds: fc.option(fc.nat(60_000)),
    grade: fc.option(fc.nat(10_000).map((steps) => steps / 10_000)),
    outcomes: fc.array(fc.constantFrom(...OUTCOMES), { maxLength: 1000 }),
  },
  { noNullPrototype: true },
);

const only = (result) => ({ results: [{ ...result, code: writeResult(result) }], damaged: 0 });
const wrapped = (code, width, joint) => code.match(new RegExp(`.{1,${width}}`, 'g')).join(joint);

describe('a result code', () => {
  it('of the first format is read, and its list known, as they always were', () => {
    for (const [code, result] of STORED) {
      assert.deepEqual(readResults(code), { results: [{ ...result, code }], damaged: 0 });
    }
    assert.equal(listIdOf([{ id: 'a', prompt: 'cat', answer: 'gato' }]), 500962141);
  });

  it('gives back all that it was given', () => {
    fc.assert(
      fc.property(anyResult, (result) =>
        assert.deepEqual(readResults(writeResult(result)), only(result)),
      ),
    );
  });

  it('is under 200 characters for 100 items, and holds a long name in any script', () => {
    const hundred = { ...ANA, game: 'parrot-memory', outcomes: Array(100).fill('right') };
    for (const name of [
      'Maria Eduarda de Albuquerque Souza e Nascimento Gonçalves',
      'Александра Константиновна Преображенская',
      'عبد الرحمن بن محمد بن عبد العزيز الشمري',
      'लक्ष्मीनारायण वेंकटसुब्रमण्यम अय्यर',
      '語'.repeat(30),
    ]) {
      const code = writeResult({ ...hundred, name });
      assert.ok(code.length < 200);
      assert.equal(readResults(code).results[0].name, name);
    }
    assert.ok(writeResult({ ...hundred, name: '🦜'.repeat(500) }).length < 200);
  });

  it('survives wrapping, quoting, Markdown and punctuation', () => {
    const joints = [
      '\n',
      '\r\n> > ',
      '-\n',
      '\u200b',
      ' ',
      '=\r\n',
      '<br>&gt; ',
      '**',
      '_',
      '\u00ad',
    ];
    const around = ['', 'here:', '`', '“', '*_', 'FL1 is my code ', 'thanks', '.)'];
    fc.assert(
      fc.property(
        anyResult,
        fc.integer({ min: 1, max: 80 }),
        fc.constantFrom(...joints),
        fc.constantFrom(...around),
        fc.boolean(),
        (result, width, joint, edge, isLower) => {
          const text = edge + wrapped(writeResult(result), width, joint) + edge;
          assert.deepEqual(readResults(isLower ? text.toLowerCase() : text), only(result));
        },
      ),
    );
  });

  it('is damaged, and never misread, once it is changed or cut, and spares the next', () => {
    fc.assert(
      fc.property(
        anyResult,
        fc.nat(),
        fc.constantFrom('', 'Q', '7', 'QQ'),
        fc.boolean(),
        (result, at, put, isCut) => {
          const code = writeResult(result);
          const place = 12 + (at % (code.length - 13));
          const changed = code.slice(0, place) + (isCut ? '' : put + code.slice(place + 1));
          fc.pre(!changed.startsWith(code));
          assert.deepEqual(readResults(`${changed}\n${writeResult(ANA)}`), {
            ...only(ANA),
            damaged: 1,
          });
        },
      ),
    );
  });

  it('is given once, however often it comes', () => {
    const code = writeResult(ANA);
    assert.deepEqual(readResults(`${code}${code}\n> ${wrapped(code, 20, '\n> ')}`), only(ANA));
  });

  it('is not found in other text', () => {
    const scraps = fc.array(
      fc.oneof(
        fc.constant('FL1'),
        fc.string({ unit: 'binary' }),
        fc.stringMatching(/^[A-Z0-9]{0,200}$/),
      ),
    );
    fc.assert(
      fc.property(scraps, (parts) => assert.deepEqual(readResults(parts.join('')).results, [])),
    );
    assert.deepEqual(readResults('Send the code, which begins with FL1, by Friday.'), {
      results: [],
      damaged: 0,
    });
  });
});
