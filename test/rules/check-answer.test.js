import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { checkAnswer } from '../../src/rules.ts';

/** Each case is what was typed, the answer, and any options. */
const CASES = {
  right: {
    case: [
      ['HUND', 'Hund'],
      ['STRASSE', 'Straße'],
      ['ΚΌΣΜΟΣ', 'κόσμος'],
      ['ISLAND', 'island'],
    ],
    'the two Turkish i’s': [
      ['KIZ', 'kız', { lang: 'tr' }],
      ['İSTANBUL', 'istanbul', { lang: 'tr-TR' }],
      ['Işık', 'ışık'],
    ],
    spacing: [
      ['  ice   cream ', 'ice cream'],
      ['icecream', 'ice cream'],
      ['a\u00a0b', 'a b'],
    ],
    apostrophes: [
      ["l'eau", 'l’eau'],
      ['don´t', "don't"],
    ],
    'final punctuation': [
      ['qué tal', '¿Qué tal?'],
      ['hello!', 'hello'],
      ['56.', '56'],
      ['こんにちは', 'こんにちは。'],
      ['?', '?'],
    ],
    'Unicode forms and widths': [
      ['cafe\u0301', 'café'],
      ['ｃａｔ', 'cat'],
      ['ｶﾒﾗ', 'カメラ'],
      ['H2O', 'H₂O'],
      ['m2', 'm²'],
      ['1/2', '½'],
      ['1 1/2', '1½'],
    ],
    alternatives: [
      ['big', 'big/large'],
      ['large', 'big; large'],
      ['large, big', 'big / large'],
      ['big/large', 'big/large'],
      ['an', 'a/an'],
      ['amiga', 'amigo/a'],
      ['profesora', 'profesor/a'],
      ['树', '树；树木'],
      ['seven', '7 / seven'],
    ],
    brackets: [
      ['run', '(to) run'],
      ['to run', '(to) run'],
      ['(to) run', '(to) run'],
      ['color', 'colo(u)r'],
      ['1945', '1945 (end of the war)'],
      ['bank', 'bank (river/money)'],
      ['木', '木（き）'],
    ],
    'what the author accepts': [['sofa', 'couch', { accept: ['sofa'] }]],
    notation: [
      ['3/4', '3/4'],
      ['3 / 4', '3/4'],
      ['-5', '−5'],
      ['10^2', '10²'],
      ['km/h', 'km/h'],
      ['ca(oh)2', 'Ca(OH)2'],
    ],
  },
  almost: {
    'a missing accent': [
      ['arbol', 'árbol'],
      ['si', 'sí'],
      ['Tur', 'Tür'],
      ['ol', 'øl'],
      ['strasse', 'Straße'],
      ['kiz', 'kız', { lang: 'tr' }],
      ['νερο', 'νερό'],
      ['كتب', 'كَتَبَ'],
    ],
    'one slip in a long word': [
      ['housse', 'house'],
      ['hose', 'house'],
      ['mouse', 'house'],
      ['huose', 'house'],
      ['houses', 'house'],
      ['the huose', 'the house'],
      ['larg', 'big/large'],
    ],
  },
  wrong: {
    'a slip in a short word': [
      ['cot', 'cat'],
      ['hnd', 'Hund'],
      ['die Hund', 'der Hund'],
      ['teh house', 'the house'],
    ],
    'two slips': [
      ['hoose!x', 'house'],
      ['mousy', 'house'],
    ],
    'another kana or vowel sign': [
      ['かき', 'かぎ'],
      ['कम', 'काम'],
    ],
    'another number': [
      ['3', '3/4'],
      ['4', '3/4'],
      ['5', '-5'],
      ['12346', '12345'],
      ['102', '10²'],
      ['11/2', '1 1/2'],
      ['5', '5!'],
      ['15', '1.5'],
      ['1', '1,5'],
      ['room 12', 'room 13'],
      ['3', '3/4 cup'],
    ],
    'a part of a formula': [
      ['km', 'km/h'],
      ['f', 'f(x)'],
      ['Ca2', 'Ca(OH)2'],
      ['mol', 'mol/L'],
      ['a', 'amigo/a'],
    ],
    'only what is optional': [
      ['to', '(to) run'],
      ['money', 'bank (river/money)'],
    ],
    'a guess among right words': [['big, small', 'big/large']],
    nothing: [
      ['', 'cat'],
      [' ', '(to) run'],
      ['', '(none)'],
    ],
  },
};

for (const [verdict, kinds] of Object.entries(CASES)) {
  describe(`a typed answer is ${verdict}`, () => {
    for (const [kind, cases] of Object.entries(kinds)) {
      it(`with ${kind}`, () => {
        for (const [typed, answer, options] of cases) {
          assert.equal(checkAnswer(typed, answer, options), verdict, `${typed} for ${answer}`);
        }
      });
    }
  });
}
