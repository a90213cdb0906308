import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { describe, it } from 'node:test';
import { toCsv, toTable } from '../../src/builder/model/csv.ts';
import { pickLanguage, translations } from '../../src/builder/texts/translation.ts';
import { ENGLISH, Wording } from '../../src/builder/texts/wording.ts';
import { readDeck } from '../../src/import.ts';
import { DOUBTS, ERRORS } from '../../src/import/problems.ts';
import { readTranslations } from '../../scripts/lib/builder-translations.js';
import { CATALOG } from '../../scripts/lib/catalog.js';
import { assertPlaceholders, assertPluralForms } from '../support/translations.js';

Object.assign(translations, readTranslations());

const TRANSLATED_GAMES = CATALOG.filter(({ tag }) =>
  existsSync(`src/games/${tag}/builder-translations.ts`),
);
/** What a language may set otherwise, or leave as it is in English. */
const NOT_WORDS = ['attributes', 'sample', 'languages'];

const pathsIn = (texts, path) =>
  typeof texts === 'object'
    ? Object.entries(texts).flatMap(([key, each]) =>
        NOT_WORDS.includes(key) ? [] : pathsIn(each, `${path}.${key}`),
      )
    : [path];

const messagesIn = (texts, ...sections) =>
  new Map(
    sections.flatMap((section) =>
      Object.entries(texts[section]).map(([key, message]) => [`${section}.${key}`, message]),
    ),
  );

const keysIn = (texts) => [
  ...messagesIn(texts, 'page', 'refusals', 'reading').keys(),
  ...pathsIn(texts.settings, 'settings'),
  ...TRANSLATED_GAMES.flatMap(({ tag }) => pathsIn(texts.games[tag], tag)),
];

const english = {
  ...ENGLISH,
  reading: { ...ERRORS, ...DOUBTS },
  games: Object.fromEntries(CATALOG.map(({ tag, texts }) => [tag, texts])),
};

const face = (text, more) => ({ text, ...more });
const PAIRS = ['sun', 'moon', 'star'].map((word) => ({
  id: `the ${word}`,
  prompt: face(`the ${word}`, { image: `${word}.png`, audio: `${word}.mp3` }),
  answer: face(word),
  accept: [`a ${word}`],
  wrong: [face(`no ${word}`)],
  note: `Look at the ${word}.`,
}));
const FIELD_SETS = ['text', 'image', 'audio']
  .reduce((sets, field) => sets.flatMap((set) => [set, [...set, field]]), [[]])
  .slice(1);
/** Its addresses have no ending to tell what they lead to. */
const faceWith = (fields, word) =>
  Object.fromEntries(
    fields.map((field) => [
      field,
      field === 'text' ? word : `https://example.com/${field}/${word}`,
    ]),
  );
const PRIZES = ['win', 'loss'].map((outcome, index) => ({
  prompt: face(`A ${outcome}`, { weight: index + 2, code: `C${index}`, outcome, color: '#ee3333' }),
}));

for (const [language, texts] of Object.entries(translations)) {
  describe(`the builder in ${language}`, () => {
    it('has every text that English has, and no other', () => {
      const [own, wanted] = [keysIn(texts), keysIn(english)];
      const missing = wanted.filter((key) => !own.includes(key));
      const unknown = own.filter((key) => !wanted.includes(key));
      assert.deepEqual({ missing, unknown }, { missing: [], unknown: [] });
    });

    it('keeps every placeholder, and has every plural form', () => {
      const messages = messagesIn(texts, 'page', 'refusals');
      assertPlaceholders(messages, messagesIn(english, 'page', 'refusals'), language, 1);
      assertPluralForms(messages, language);
      // The importer's English is code, so a translation stands in for it.
      const reading = messagesIn(translations['pt-BR'], 'reading');
      assertPlaceholders(messagesIn(texts, 'reading'), reading, language);
    });

    it('heads a spreadsheet with words that bring its list back whole', async () => {
      const { text } = new Wording(language);
      for (const [items, kind, first] of [
        [PAIRS, 'pairs', 'promptColumn'],
        [PRIZES, 'prizes', 'name'],
      ]) {
        const name = (heading) => text(heading === 'prompt' ? first : `${heading}Column`);
        const csv = toCsv(toTable(items, name), language);
        assert.deepEqual((await readDeck(new File([csv], 'list.csv'), { kind })).items, items);
      }
    });

    it('brings every picture and sound back to its own side', async () => {
      const { text } = new Wording(language);
      for (const prompt of FIELD_SETS) {
        for (const answer of FIELD_SETS) {
          const pairs = [1, 2, 3].map((row) => [
            faceWith(prompt, `${row}`),
            faceWith(answer, 'xyz'.slice(-row)),
          ]);
          const items = pairs.map(([prompt, answer]) => ({ prompt, answer }));
          const table = toTable(items, (heading) => text(`${heading}Column`));
          const file = new File([toCsv(table, language)], 'list.csv');
          const deck = await readDeck(file, { kind: 'pairs' });
          assert.deepEqual(
            deck.items.map((item) => [item.prompt, item.answer]),
            pairs,
          );
        }
      }
    });
  });
}

it('takes the first language that it speaks, however its tag is written', () => {
  const asked = [['sv', 'de_AT'], [null, 'not a tag', 'PT-pt'], ['zh-TW'], ['en-GB', 'fr'], ['sv']];
  assert.deepEqual(asked.map(pickLanguage), ['de', 'pt-BR', 'zh-CN', 'en', 'en']);
});

it('speaks English where a language lacks a text, a setting or a game', () => {
  const { de } = translations;
  const quiz = { name: 'Frågesport', summary: 'Välj ett svar.' };
  translations.sv = { ...de, page: {}, settings: {}, refusals: {}, games: { 'quick-quiz': quiz } };
  const wording = new Wording('sv');
  assert.deepEqual(
    [
      wording.text('undo'),
      wording.explain({ code: 'unknown-game', params: { game: 'chess' } }),
      wording.setting('quick-quiz', 'sound').label,
      wording.setting('quick-quiz', 'rounds').label,
      wording.starter('quick-quiz').name,
      wording.starter('picker').name,
    ],
    [
      'Undo',
      'There is no game called “chess”.',
      'Sound effects',
      'Questions',
      'Frågesport',
      'Name picker',
    ],
  );
});
