import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Match, matchOptions } from '../../src/engine/match.js';
import { readOptions } from '../../src/engine/options.js';
import { openRecord, parseRecord, toRecord } from '../../src/engine/record.js';
import { blackjackRules } from '../../src/games/blackjack-table/rules.js';
import { fc, wildArgument } from '../support/rules.js';
import { CARDS } from './blackjack-support.js';

const read = (input) => readOptions(matchOptions(blackjackRules), input);

function assertRefused(input, name, cause) {
  const { values, problems } = read(input);
  assert.equal(problems.length, 1);
  assert.match(problems[0].message, cause);
  assert.equal(values[name], blackjackRules.options[name].fallback);
}

describe('a stack', () => {
  it('is read as people type it', () => {
    for (const stack of [
      'a♠, 10h  kd',
      ' AS;TH;\nK♦ ',
      'A♠\ufe0f 10♡\u00a0Ｋ♢',
      ['as', '10H', 'k♦'],
    ]) {
      assert.deepEqual(read({ stack }), read({ stack: 'AS 10H KD' }));
      assert.equal(read({ stack }).values.stack, 'AS 10H KD');
    }
    assert.deepEqual(read({ stack: ' , ' }), read({}));
  });

  it('is refused with the word that is no card', () => {
    assertRefused({ stack: 'AS 1H' }, 'stack', /"1h" is not a card/);
    assertRefused({ stack: 'AS 10' }, 'stack', /"10" is not a card/);
    assertRefused({ stack: {} }, 'stack', /use cards such as/);
  });

  it('is refused when too long, as typed or once tidied', () => {
    assertRefused({ stack: 'AS '.repeat(335) }, 'stack', /at most 1000 characters/);
    assertRefused({ stack: 'TS '.repeat(300) }, 'stack', /at most 1000 characters/);
  });

  it("is refused if the shoe doesn't hold it", () => {
    const stack = 'AS 2H AS AS';
    assertRefused({ rules: 'casino', decks: 2, stack }, 'stack', /holds only 2 of AS/);
    for (const table of [{}, ...[3, 'infinite'].map((decks) => ({ rules: 'casino', decks }))]) {
      assert.equal(read({ ...table, stack }).values.stack, stack);
    }
  });

  it('comes out as real cards or is refused with a cause, whatever is typed', () => {
    const piece = fc.constantFrom(...CARDS.slice(0, 12), ...' ,;♠♧t10k\ufe0f\n');
    const typed = fc.oneof(
      fc.string({ unit: piece }),
      fc.string({ unit: 'binary' }),
      fc.array(fc.oneof(piece, wildArgument)),
      fc.anything(),
    );
    fc.assert(
      fc.property(typed, (stack) => {
        const { values, problems } = read({ stack });
        for (const { message } of problems) assert.match(message, /^stack.* use (cards|at most)/s);
        assert.ok(values.stack?.split(' ').every((card) => CARDS.includes(card)) ?? true);
        assert.deepEqual(read({ stack: values.stack }), { values, problems: [] });
      }),
      { numRuns: 2000 },
    );
  });
});

describe("a blackjack table's options", () => {
  it('are read whatever their case and spaces', () => {
    const typed = { rules: ' Casino ', decks: 'INFINITE', soft17: 'Hit', doubleAfterSplit: 'no' };
    const clean = { rules: 'casino', decks: 'infinite', soft17: 'hit', doubleAfterSplit: false };
    assert.deepEqual(read(typed), { values: { ...read({}).values, ...clean }, problems: [] });
    assert.equal(read({ rules: 'casino', decks: '08' }).values.decks, 8);
    assertRefused({ rules: 'casino', decks: 9 }, 'decks', /1 to 8, or infinite/);
  });

  it('say when they need casino rules', () => {
    const given = {
      decks: 2,
      soft17: 'hit',
      blackjackPays: '6:5',
      doubleAfterSplit: 'off',
      surrenderRule: 'late',
      startChips: 50,
      minBet: 5,
      maxBet: 50,
    };
    for (const [name, value] of Object.entries(given)) {
      assertRefused({ [name]: value }, name, /needs rules="casino"/);
    }
  });

  it('keep the lowest bet within the highest and the starting chips', () => {
    const rules = 'casino';
    assertRefused({ rules, minBet: 600 }, 'minBet', /min-bet \(600\) within max-bet \(500\)/);
    assertRefused({ rules, minBet: 50, startChips: 20 }, 'minBet', /start-chips \(20\)/);
    assertRefused({ rules, maxBet: 5 }, 'maxBet', /max-bet \(5\)/);
    assertRefused({ rules, startChips: 5 }, 'startChips', /start-chips \(5\)/);
    assert.deepEqual(read({ rules, minBet: 1, maxBet: 1, startChips: 1 }).problems, []);
  });

  it('always make a table that deals, and whose record opens with the same options', () => {
    const amount = fc.oneof(fc.nat(20), fc.nat(2000), wildArgument);
    const input = fc.record(
      {
        rules: fc.constantFrom('casino', 'casino', 'casino', 'simple', 'poker'),
        decks: fc.oneof(fc.nat(9), fc.constant('infinite'), wildArgument),
        stack: fc.array(fc.constantFrom('AS', 'KD')),
        minBet: amount,
        maxBet: amount,
        startChips: amount,
      },
      { requiredKeys: ['rules'] },
    );
    fc.assert(
      fc.property(input, (given) => {
        const { values } = read(given);
        const match = new Match(blackjackRules, 'options', values);
        assert.ok(match.play({ type: 'deal' }));
        assert.deepEqual(openRecord(blackjackRules, parseRecord(toRecord(match))).options, values);
        if (values.rules === 'casino') assert.deepEqual(read(values), { values, problems: [] });
      }),
      { numRuns: 1000 },
    );
  });
});
