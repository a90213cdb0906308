import assert from 'node:assert/strict';
import { it } from 'node:test';

import { facesOption } from '../../src/content/rules/faces.ts';
import { makeDeck } from '../../src/games/parrot-memory/rules/deck.ts';
import { DeckError } from '../../src/import.ts';
import { fc } from '../support/rules.js';
import { readDeck, sheetData, textsOf, workbook } from './support.js';

const joined = (parts, size) =>
  fc.array(fc.constantFrom(...parts), size).map((each) => each.join(''));

const letters = joined(['k', 'z', 'ç', 'Ж', '犬', '🦜'], { minLength: 1, maxLength: 3 });
const marks = joined([' ', ',', ';', '"', '|', '\t', '\n', ' - ', '&', "'"], { maxLength: 2 });
const cell = fc.tuple(letters, marks, letters).map((parts) => parts.join(''));
const pairs = fc.array(fc.tuple(cell, cell), { minLength: 2, maxLength: 30 });

const layout = fc.record({
  hasTitle: fc.boolean(),
  isNumbered: fc.boolean(),
  hasNotes: fc.boolean(),
  gapEvery: fc.integer({ min: 2, max: 40 }),
});

function layOut(list, { hasTitle, isNumbered, hasNotes, gapEvery }) {
  const widen = (first, cells, last) => [
    ...(isNumbered ? [first] : []),
    ...cells,
    ...(hasNotes ? [last] : []),
  ];
  return [
    ...(hasTitle ? [['My list'], []] : []),
    widen('No.', ['English', 'Deutsch'], 'Notes'),
    ...list.flatMap((pair, index) => [
      widen(`${index + 1}`, pair, index % 2 ? '' : 'hard'),
      ...((index + 1) % gapEvery ? [] : [[]]),
    ]),
  ];
}

const delimited = fc
  .record({
    separator: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf8', 'utf16le', undefined),
  })
  .map(({ separator, newline, encoding }) => (rows) => {
    // As spreadsheets do, it quotes only the cells that need it.
    const quote = (text) =>
      [separator, '"', '\n'].some((mark) => text.includes(mark))
        ? `"${text.replaceAll('"', '""')}"`
        : text;
    const text = rows.map((row) => row.map(quote).join(separator)).join(newline);
    return encoding ? Buffer.from(`\ufeff${text}`, encoding) : text;
  });
const saver = fc.oneof(
  delimited,
  fc.constant((rows) => workbook(sheetData(rows))),
);

it('any list, however it is laid out and saved, comes back as it was and can be played', () =>
  fc.assert(
    fc.asyncProperty(pairs, layout, saver, async (list, shape, save) => {
      const deck = await readDeck(save(layOut(list, shape)));
      // A few rows may fit two separators. That must be said, never guessed in silence.
      if (deck.doubts.some(({ code }) => code === 'separator')) return;
      assert.deepEqual(textsOf(deck), list.flat());
      assert.equal(makeDeck(facesOption(makeDeck).parse(deck.faces)).length, list.length);
    }),
  ));

const orRefusal = (reading) =>
  reading.catch((error) => assert.ok(error instanceof DeckError, error.stack));

it('every row of any text is played or listed as skipped, with a doubt if it is faulty', () => {
  const pieces = ['a', 'Name', 'weight', '1', '0,5', ',', ';', '\t', '"', '\n', '\n', ' - '];
  const kind = fc.constantFrom(undefined, 'pairs', 'singles', 'prizes');
  return fc.assert(
    fc.asyncProperty(joined(pieces, { size: 'medium' }), kind, async (text, kind) => {
      const deck = await orRefusal(readDeck(text, { kind }));
      if (!deck) return;
      const played = deck.faces.length / (deck.kind === 'pairs' ? 2 : 1);
      assert.equal(
        played + deck.skipped.length,
        deck.rows.filter((row) => row.some(Boolean)).length,
      );
      for (const { row } of deck.skipped.filter(({ reason }) => reason === 'faulty')) {
        assert.ok(deck.doubts.some(({ params }) => params.row === row));
      }
    }),
  );
});

it('a workbook with any byte changed is refused, or reads as it did', () => {
  const words = ['dog', 'cão', 'cat', 'gato'];
  const sound = workbook(sheetData([words.slice(0, 2), words.slice(2)]));
  return fc.assert(
    fc.asyncProperty(
      fc.nat(sound.length - 1),
      fc.integer({ min: 1, max: 255 }),
      async (at, bits) => {
        const deck = await orRefusal(readDeck(sound.with(at, sound[at] ^ bits)));
        if (deck) assert.deepEqual(textsOf(deck), words);
      },
    ),
  );
});
