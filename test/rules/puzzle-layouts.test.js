import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import rudeWords from 'naughty-words';
import { parseItems } from '../../src/content/rules/items.js';
import { layOutCrossword, layOutWordSearch } from '../../src/rules.js';
import { crosswordsOf } from '../../src/study/rules/puzzles/crossword.js';
import { spell } from '../../src/study/rules/puzzles/letters.js';
import { wordSearchesOf } from '../../src/study/rules/puzzles/word-search.js';
import { fc } from '../support/rules.js';
import { LISTS, SCRIPTS } from '../support/word-lists.js';

const numRuns = Math.ceil(fc.readConfigureGlobal().numRuns / 5);
const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));

/** Checks a layout of random words, each given as the list of its cells. */
function holdsForAnyWords(alphabet, check) {
  const letter = fc.constantFrom(...alphabet.split(' '));
  const word = fc.array(letter, { minLength: 2, maxLength: 9 });
  const words = fc.uniqueArray(word, { minLength: 1, maxLength: 14, selector: String });
  fc.assert(fc.property(words, fc.string(), check), { numRuns });
}

/** Every unbroken run of two letters or more, as `row column down word`. */
function runsIn(cells) {
  const runs = [];
  for (const [row, letters] of cells.entries()) {
    for (const column of letters.keys()) {
      for (const down of [false, true]) {
        const at = (step) => (down ? cells[row + step]?.[column] : letters[column + step]);
        if (at(-1) || !at(0) || !at(1)) continue;
        let word = '';
        for (let step = 0; at(step); step++) word += at(step);
        runs.push(`${row} ${column} ${down} ${word}`);
      }
    }
  }
  return runs.sort();
}

function countPieces(cells) {
  const left = structuredClone(cells);
  const erase = (row, column) => {
    if (!left[row]?.[column]) return 0;
    left[row][column] = null;
    for (const [down, across] of STEPS) if (!down || !across) erase(row + down, column + across);
    return 1;
  };
  return left.flatMap((letters, row) => letters.filter((_, column) => erase(row, column))).length;
}

/** The cells of each place where these letters can be read, in any direction. */
function findAll(cells, letters) {
  const found = new Map();
  for (const [row, line] of cells.entries()) {
    for (const column of line.keys()) {
      if (line[column] !== letters[0]) continue;
      for (const [down, across] of STEPS.filter((step) => step.some(Boolean))) {
        const path = letters.map((_, at) => [row + at * down, column + at * across]);
        const isSpelt = path.every(([y, x], at) => cells[y]?.[x] === letters[at]);
        if (isSpelt) found.set(`${path.toSorted()}`, path);
      }
    }
  }
  return [...found.values()];
}

const isOn = ({ from, to }, [row, column]) =>
  (row - from[0]) * (to[1] - from[1]) === (column - from[1]) * (to[0] - from[0]) &&
  (row - from[0]) * (row - to[0]) <= 0 &&
  (column - from[1]) * (column - to[1]) <= 0;
const liesWithin = (path) => (line) => path.every((cell) => isOn(line, cell));

describe('an answer in a grid', () => {
  for (const [answer, letters, lengths, lang] of [
    ['löyly', 'L Ö Y L Y', '5'],
    ['Straße', 'S T R A ß E', '6'],
    ['c\u030caj', 'Č A J', '3'],
    ['किताब', 'कि ता ब', '3'],
    ['नमस्ते', 'न म स्ते', '3'],
    ['ｶﾞｯｺｳ', 'ガ ッ コ ウ', '4'],
    ['iyi', 'İ Y İ', '3', 'tr'],
    ['la clé / la clef', 'L A C L É', '2, 3'],
    ['(to) run; jog', 'R U N', '3'],
    ['l’arc-en-ciel!', 'L A R C E N C I E L', '4-2-4'],
    ['1945', '1 9 4 5', '4'],
  ]) {
    it(`spells ${answer} as ${letters} (${lengths})`, () => {
      const spelling = spell(answer, lang);
      assert.deepEqual([spelling.letters.join(' '), spelling.lengths], [letters, lengths]);
    });
  }

  it('is left out if it is too long or short, or would lose a sign', () => {
    const unfit = ['a'.repeat(60), 'a', '', '🐱', 'C++', '3/4', '-15', '3.14', 'Ca(OH)2'];
    for (const layOut of [layOutCrossword, layOutWordSearch]) {
      assert.deepEqual(layOut([...unfit, 'cat', 'act'], { seed: 1 }).leftOut, unfit);
      assert.deepEqual(layOut(unfit), { cells: [], placed: [], leftOut: unfit });
      assert.throws(() => layOut('cat'), /list of strings/);
      assert.throws(() => layOut(Array(1001).fill('cat')), /at most 1000 words/);
    }
  });
});

describe('layOutCrossword', () => {
  for (const [script, alphabet] of Object.entries(SCRIPTS)) {
    it(`makes one piece in ${script}, in which every run of letters is a word`, () => {
      holdsForAnyWords(alphabet, (spelt, seed) => {
        const words = spelt.map((letters) => letters.join(''));
        const { cells, placed, leftOut } = layOutCrossword(words, { seed });
        const spots = placed.map(
          ({ row, column, down, word }) => `${row} ${column} ${down} ${word}`,
        );
        assert.deepEqual(runsIn(cells), spots.sort());
        assert.equal(countPieces(cells), 1);
        assert.ok(cells.flat().every((cell) => !cell || alphabet.split(' ').includes(cell)));
        assert.deepEqual([...placed.map(({ word }) => word), ...leftOut].sort(), words.sort());
      });
    });
  }

  it('places every word of a class’s list, densely', () => {
    for (const words of Object.values(LISTS)) {
      const fills = [1, 2, 3].map((seed) => {
        const { cells, leftOut } = layOutCrossword(words, { seed });
        assert.deepEqual(leftOut, []);
        return cells.flat().filter(Boolean).length / cells.flat().length;
      });
      assert.ok(fills.sort()[1] >= 0.38, `${fills}`);
    }
  });

  it('keeps the largest group of words that share letters, and names the rest', () => {
    assert.deepEqual(layOutCrossword(['xylyl', 'cat', 'tea', 'дом']).leftOut, ['xylyl', 'дом']);
  });
});

describe('layOutWordSearch', () => {
  for (const [script, alphabet] of Object.entries(SCRIPTS)) {
    it(`hides each word once in ${script}, unless it lies within another`, () => {
      holdsForAnyWords(alphabet, (spelt, seed) => {
        const words = spelt.map((letters) => letters.join(''));
        const { cells, placed, leftOut } = layOutWordSearch(words, { seed });
        assert.deepEqual(leftOut, []);
        assert.ok(cells.flat().every(Boolean));
        spelt.forEach((letters, index) => {
          const paths = findAll(cells, letters);
          const { from, to } = placed[index];
          assert.deepEqual(
            [cells[from[0]][from[1]], cells[to[0]][to[1]]],
            [letters[0], letters.at(-1)],
          );
          assert.equal(paths.filter((path) => liesWithin(path)(placed[index])).length, 1);
          assert.ok(paths.every((path) => placed.some(liesWithin(path))));
        });
      });
    });
  }

  it('fills with the list’s own letters, at about their frequencies', () => {
    const own = [...LISTS.Russian.join('').toUpperCase()];
    const cells = [1, 2, 3, 4, 5].flatMap((seed) =>
      layOutWordSearch(LISTS.Russian, { seed }).cells.flat(),
    );
    const share = (letters, letter) =>
      letters.filter((each) => each === letter).length / letters.length;
    assert.deepEqual(new Set(cells), new Set(own));
    for (const letter of own)
      assert.ok(Math.abs(share(cells, letter) - share(own, letter)) < 0.025);
  });

  it('spells nothing rude with letters that easily would, but keeps the author’s words', () => {
    const words = ['class', 'this', 'sixes', 'exits', 'tastes', 'hats'];
    const rude = rudeWords.en
      .map((word) => [...word.toUpperCase()])
      .filter(({ length }) => length > 1);
    for (let seed = 0; seed < 20; seed++) {
      const { cells, placed, leftOut } = layOutWordSearch(words, { seed });
      const paths = rude.flatMap((letters) => findAll(cells, letters));
      assert.deepEqual([leftOut, paths.filter((path) => !placed.some(liesWithin(path)))], [[], []]);
    }
  });

  it('runs only onward and down when it is easy', () => {
    const { placed } = layOutWordSearch(LISTS.English, { directions: 'easy' });
    const steps = placed.map(
      ({ from, to }) => `${[0, 1].map((axis) => Math.sign(to[axis] - from[axis]))}`,
    );
    assert.deepEqual(new Set(steps), new Set(['0,1', '1,0']));
  });
});

describe('both layouts', () => {
  it('give the same puzzle for the same seed, and another for another', () => {
    for (const layOut of [layOutCrossword, layOutWordSearch]) {
      const [one, again, other] = ['a', 'a', 'b'].map((seed) => layOut(LISTS.Greek, { seed }));
      assert.deepEqual(one, again);
      assert.notDeepEqual(one, other);
    }
  });
});

describe('a list’s puzzles', () => {
  const clue = (word) => `A definition that is far too long for any grid, of ${word}`;
  const options = { seed: 'paper', words: 12, directions: 'easy' };

  for (const split of [crosswordsOf, wordSearchesOf]) {
    it(`${split.name} shares a long list evenly, and names what is in no puzzle`, () => {
      const words = [...LISTS.English, ...LISTS.German.slice(0, 7), 'x'.repeat(60)];
      const list = parseItems(
        words.map((answer) => ({ id: answer, prompt: clue(answer), answer })),
      );
      const { puzzles, leftOut } = split(list, options);
      assert.deepEqual(
        puzzles.map(({ entries }) => entries.length),
        [9, 9, 9],
      );
      assert.deepEqual(leftOut, [list.at(-1)]);
    });

    it(`${split.name} asks for the terms of a list of terms and definitions`, () => {
      const list = parseItems(
        ['שלום', 'לחם', 'מים'].map((prompt) => ({ prompt, answer: clue(prompt) })),
      );
      const [{ entries, dir }] = split(list, options).puzzles;
      assert.deepEqual(
        [entries.map(({ text }) => text).sort(), dir],
        [['לחם', 'מים', 'שלום'], 'rtl'],
      );
    });
  }

  it('numbers a crossword’s first cells in reading order, and lists those across first', () => {
    const list = parseItems(LISTS.Greek.map((answer) => ({ prompt: clue(answer), answer })));
    const [{ entries }] = crosswordsOf(list, options).puzzles;
    const starts = [...new Set(entries.map(({ row, column }) => row * 100 + column))].sort(
      (a, b) => a - b,
    );
    for (const { number, row, column } of entries)
      assert.equal(starts[number - 1], row * 100 + column);
    assert.deepEqual(
      entries,
      entries.toSorted((a, b) => a.down - b.down || a.number - b.number),
    );
  });
});
