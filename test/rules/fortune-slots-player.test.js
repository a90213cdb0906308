import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readEmail, readName, readPhone } from '../../src/promotions/rules/player.js';
import { askOption } from '../../src/promotions/rules/entry.js';
import { fc, wildArgument } from '../support/rules.js';

const AREA_CODES =
  '11-19 21 22 24 27 28 31-35 37 38 41-49 51 53-55 61-69 71 73-75 77 79 81-89 91-99'
    .split(' ')
    .flatMap((range) => {
      const [first, last = first] = range.split('-').map(Number);
      return Array.from({ length: last - first + 1 }, (_, step) => first + step);
    });

describe('a name', () => {
  it('is accepted in any script, with its spaces tidied', () => {
    for (const [typed, value = typed] of [
      ['Filipe Sabará'],
      ["Ana D'Ávila-Souza"],
      ['ジョン・スミス'],
      ['Martin Luther King, Jr.'],
      ['Robert (Bob) O’Neill'],
      ['Edson “Pelé” Nascimento'],
      ['علی\u200cرضا محمدی'],
      ['प्रिया शर्मा'],
      ['山田\u3000太郎', '山田 太郎'],
      ['  Ana \u00a0 Souza\n', 'Ana Souza'],
    ]) {
      assert.deepEqual(readName(typed), { value });
    }
  });

  it('is refused if it has digits, symbols or a bracket left open', () => {
    for (const typed of [
      'Test [Player',
      'Ana (Lima',
      'Ana Lima 2',
      'Ana a@b.co',
      '<b>Ana</b> Lima',
      'Ana_ Lima^',
      'Ana Lima 🙂',
    ]) {
      assert.equal(readName(typed).fault, 'nameSymbols', typed);
    }
  });

  it('is refused with its cause', () => {
    const faults = ['Ana', 'Ana 2', '12 34', ' \u200b', `Ana ${'a'.repeat(97)}`].map(
      (typed) => readName(typed).fault,
    );
    assert.deepEqual(faults, [
      'nameSingle',
      'nameSingle',
      'nameLetters',
      'nameMissing',
      'nameLong',
    ]);
  });
});

describe('a Brazilian mobile number', () => {
  it('is accepted as people type and paste it', () => {
    for (const typed of [
      ...['(11) 98765-4321', '11 9 8765 4321', '+55 11 98765-4321', '011 98765-4321'],
      ...['5511987654321', '0055 11 98765.4321', '+55 (011) 98765–4321', '１１９８７６５４３２１'],
      ...['\u202a+55 11 98765\u20114321\u202c', '١١٩٨٧٦٥٤٣٢١', 11987654321],
    ]) {
      assert.deepEqual(readPhone(typed, 'br'), { value: '11987654321' }, typed);
    }
  });

  it('is accepted with a carrier’s code', () => {
    for (const typed of [
      '0 15 11 98765-4321',
      '(041 11) 98765-4321',
      '(0xx11) 98765-4321',
      '00 21 55 11 98765-4321',
      '+55 0 15 11 98765-4321',
    ]) {
      assert.deepEqual(readPhone(typed, 'br'), { value: '11987654321' }, typed);
    }
    assert.deepEqual(readPhone('0 15 55 99123-4567', 'br'), { value: '55991234567' });
    for (const typed of ['0 15 11 8765-4321', '15 11 98765-4321', '0 15 11 98765-43210']) {
      assert.equal(readPhone(typed, 'br').fault, 'phoneLength', typed);
    }
  });

  it('needs one of the 67 area codes, of which 55 is one', () => {
    const accepted = [...Array(100).keys()].filter((code) => {
      const digits = `${code}`.padStart(2, '0');
      const { value, fault } = readPhone(`(${digits}) 99123-4567`, 'br');
      return !fault && value === `${digits}991234567`;
    });
    assert.equal(accepted.length, 67);
    assert.deepEqual(accepted, AREA_CODES);
  });

  it('is refused with its cause', () => {
    for (const [typed, fault] of [
      ['', 'phoneMissing'],
      ['11 98765-432l', 'phoneDigits'],
      ['11 8765-4321', 'phoneLength'],
      ['011 8765-4321', 'phoneLength'],
      ['+55 99123-4567', 'phoneLength'],
      ['20 98765-4321', 'phoneArea'],
      ['(01) 98765-4321', 'phoneArea'],
      ['00 98765-4321', 'phoneArea'],
      ['+1 (198) 765-4321', 'phoneArea'],
      ['11 88765-4321', 'phoneMobile'],
    ]) {
      assert.equal(readPhone(typed, 'br').fault, fault, typed);
    }
  });
});

it('any other number has 7 to 15 digits', () => {
  assert.deepEqual(readPhone('+44 20 7946 0958', 'any'), { value: '442079460958' });
  const faults = [6, 7, 15, 16].map((length) => readPhone('1'.repeat(length), 'any').fault);
  assert.deepEqual(faults, ['phoneRange', undefined, undefined, 'phoneRange']);
});

describe('an e-mail address', () => {
  it('is accepted as people type and paste it', () => {
    for (const [typed, value = typed] of [
      ["ana.d'avila+shop@mail.example.com"],
      ['joão@exemplo.com.br'],
      ['ana@xn--bcher-kva.example'],
      [' Ana@EXAMPLE.com\u200b ', 'Ana@example.com'],
      ['mailto:ana@example.com', 'ana@example.com'],
      ['Ana Lima <ana@example.com>', 'ana@example.com'],
      ['ａｎａ＠example.com', 'ana@example.com'],
    ]) {
      assert.deepEqual(readEmail(typed), { value });
    }
  });

  it('is refused with its cause', () => {
    assert.equal(readEmail(' ').fault, 'emailMissing');
    for (const typed of [
      ...['ana', 'ana@', '@example.com', 'ana@example', 'ana@example,com', 'ana@example..com'],
      ...['ana lima@example.com', 'ana.@example.com', 'ana@-example.com', 'ana@example.c'],
      ...['ana@example.com, rui@example.com', `${'a'.repeat(250)}@example.com`],
    ]) {
      assert.equal(readEmail(typed).fault, 'emailShape', typed);
    }
  });
});

it('`ask` is a list of fields in any spelling, or none', () => {
  const read = ['Email, NAME', ['e-mail', 'phone', 'email'], '', 'none'].map(askOption.parse);
  assert.deepEqual(read, ['email name', 'email phone', '', '']);
  for (const bad of ['name age', {}, 'constructor'])
    assert.throws(() => askOption.parse(bad), /use any of/);
});

it('whatever is typed is refused, or tidied into something that reads the same again', () => {
  const nearPhone = fc.stringMatching(/^[+(0]{0,2}(55)?[ (]?\d\d[) ]{0,2}9?\d{4}-?\d{4}$/);
  const nearName = fc.array(fc.string({ unit: 'grapheme' })).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.oneof(wildArgument, nearPhone, nearName), (typed) => {
      for (const read of [readName, readEmail, (input) => readPhone(input, 'br')]) {
        const { value, fault } = read(typed);
        if (fault) assert.match(fault, /^(name|phone|email)[A-Z]/);
        else assert.deepEqual(read(value), { value });
      }
    }),
  );
});
