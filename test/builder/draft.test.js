import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readList } from '../../src/builder/editing/read-list.ts';
import { spellingsOf } from '../../src/builder/editing/spellings.ts';
import { contrast, inkFor } from '../../src/builder/model/contrast.ts';
import { toDraft } from '../../src/builder/model/draft.ts';
import { fitIn, WORD_GAMES } from '../../src/builder/model/fit.ts';
import { toContent, weightOf } from '../../src/builder/model/rows.ts';
import { RECIPES } from '../../src/builder/model/starters.ts';
import { translations } from '../../src/builder/texts/translation.ts';
import { readDeck } from '../../src/import.ts';
import { readTranslations } from '../../scripts/lib/builder-translations.js';
import { GAMES, LANGUAGES } from '../../scripts/lib/catalog.js';
import { openTab } from '../support/editor.js';

Object.assign(translations, readTranslations());

const start = (starter, language) => openTab(starter, language).editor;
const setting = (editor, wanted) => editor.review.settings.find(({ name }) => name === wanted);
const set = (editor, name, typed) => editor.set(setting(editor, name), typed);
const singles = (...cards) =>
  toContent(
    cards.map((card) => {
      const { weight, ...prompt } = typeof card === 'string' ? { text: card } : card;
      return { prompt, typedWeight: weight };
    }),
  ).rows;
const many = (count) => Array.from({ length: count }, (_, index) => `word ${index}`);

describe('a starter', () => {
  it('is taken by its game without complaint, in each language', () => {
    for (const language of LANGUAGES) {
      for (const starter of [...Object.keys(RECIPES), ...GAMES]) {
        const editor = start(starter, language);
        const known = editor.review.settings.map(({ attribute }) => attribute);
        const unknown = Object.keys(editor.draft.attributes).filter(
          (name) => !known.includes(name),
        );
        assert.deepEqual([editor.faultySteps, unknown], [[], []], `${starter} in ${language}`);
      }
    }
  });

  it('is saved for its player, who may reload in the middle', () => {
    for (const starter of [...Object.keys(RECIPES), ...GAMES]) {
      assert.equal(start(starter).review.setup.attributes.persist, '', starter);
    }
  });

  it('has a sample that suits its game, unless the game has content of its own', () => {
    for (const game of WORD_GAMES.filter((each) => each !== 'parrot-memory')) {
      assert.deepEqual(fitIn(game, start(game).draft), { suits: true, unusable: [] }, game);
    }
    assert.deepEqual(start('parrot-memory').draft.rows, []);
  });

  it('follows the language of the builder until it is touched', () => {
    const editor = start('vocabulary');
    editor.speak('pt-BR');
    assert.equal(editor.draft.attributes.heading, 'Animais em inglês');
    editor.setFace(0, 'prompt', { text: 'mine' });
    editor.speak('en');
    assert.deepEqual([editor.draft.lang, editor.draft.rows[0].prompt.text], ['pt-BR', 'mine']);
  });

  it("takes the author's list and settings along to a game that suits them", () => {
    const editor = start('fortune-wheel');
    editor.setFace(0, 'prompt', { text: 'A mug' });
    editor.setFace(1, 'prompt', { text: 'A hat' });
    set(editor, 'ask', 'email');
    const { id, rows } = editor.draft;
    editor.choose('promotion');
    const { ask, repeat } = editor.draft.attributes;
    assert.deepEqual(
      [editor.draft.id, editor.draft.rows, ask, repeat],
      [id, rows, 'email', 'daily'],
    );
  });

  it("doesn't lend its sample title to another game, though the author's own follows their list", () => {
    const editor = start('picker');
    editor.setFace(0, 'prompt', { text: 'mine' });
    editor.speak('pt-BR');
    editor.choose('promotion');
    assert.equal(editor.draft.attributes.heading, editor.start('promotion').attributes.heading);
    set(editor, 'heading', 'Mine');
    editor.choose('picker');
    assert.equal(editor.draft.attributes.heading, 'Mine');
  });

  it('takes its title and languages away with the last of its rows', () => {
    const editor = start('vocabulary');
    while (editor.draft.rows.length) editor.removeRow(0);
    assert.deepEqual([editor.draft.attributes.heading, editor.draft.languages], [undefined, []]);
  });
});

describe('rows', () => {
  it('become items with their ids, and come back as they were', () => {
    const editor = start('parrot-memory');
    const { rows } = toContent([
      { prompt: { text: 'bank' }, answer: { text: 'Bank' }, accept: ['Kasse'], note: 'Money' },
      { prompt: { text: 'bank' }, answer: { text: 'Ufer' }, wrong: [{ text: 'Ofen' }] },
      { prompt: { image: 'sun.png' }, answer: { text: 'Sonne' } },
      { prompt: { text: 'alone' } },
    ]);
    editor.change({ rows: [...rows, { id: 'x', prompt: { text: ' ' } }], languages: ['en', 'de'] });
    const reopened = toDraft(editor.review.setup);
    assert.deepEqual([reopened.rows, reopened.languages], [rows, ['en', 'de']]);
  });

  it('lose their markup when their text is retyped', () => {
    const editor = start('parrot-memory');
    editor.change({ rows: singles({ text: 'H2O', markup: ['H', ['sub', '2'], 'O'] }) });
    editor.setFace(0, 'prompt', { text: 'CO2' });
    assert.deepEqual(editor.draft.rows[0].prompt, { text: 'CO2' });
  });

  it('take a weight as people type it, and refuse one that could be two numbers', () => {
    const typed = [
      '',
      '2',
      ' 0,5 ',
      '12.5 %',
      '0,125',
      '0.125',
      '1,000',
      '1.000',
      '1e3',
      '0x10',
      'x',
    ];
    const read = [undefined, 2, 0.5, 12.5, 0.125, 0.125, NaN, NaN, NaN, NaN, NaN];
    assert.deepEqual(
      typed.map((typedWeight) => weightOf({ prompt: {}, typedWeight })),
      read,
    );
  });

  it("have each of a game's refusals put in plain words, at the row that it is about", () => {
    const heavy = { image: `data:image/png;base64,${'A'.repeat(2_000_000)}` };
    const cases = [
      ['parrot-memory', ['one'], 'pairCount'],
      ['parrot-memory', many(1001), 'pairCount'],
      ['parrot-memory', many(2001), 'tooManyRows'],
      ['parrot-memory', ['a', heavy], 'tooHeavy'],
      ['parrot-memory', ['a', '', 'face 1'.repeat(200)], 'longText', 2],
      ['fortune-wheel', many(1001), 'sliceCount'],
      ['fortune-wheel', ['a', { code: 'X' }], 'emptyEntry', 1],
      ['fortune-wheel', ['a', { audio: 'x.mp3' }], 'needsName', 1],
      ['fortune-wheel', ['a', { text: 'b', weight: '-1' }], 'badWeight', 1],
      ['fortune-wheel', ['a', { text: 'b', color: '#12' }], 'badColor', 1],
      ['fortune-wheel', ['a', { text: 'b', code: 'X'.repeat(101) }], 'longCode', 1],
      ['fortune-wheel', ['a', { text: 'a', outcome: 'loss' }], 'sameName', 1],
      ['fortune-slots', ['a', 'a'], 'symbolCount'],
    ];
    for (const [game, cards, key, row] of cases) {
      const editor = start(game);
      editor.change({ rows: singles(...cards) });
      const problem = editor.review.contentProblem;
      assert.deepEqual([problem.error.code, problem.row], [key, row]);
      assert.doesNotMatch(editor.wording.explainContent(problem.error), /[{}]/);
    }
  });
});

describe('a list', () => {
  it('of names on one line is read name by name, unless the line is one prize', async () => {
    const read = async (text) =>
      (await readList(readDeck, text, 'prizes', {})).faces.map((face) => face.text);
    assert.deepEqual(await read('Ana Clara, Bia, Caio\n'), ['Ana Clara', 'Bia', 'Caio']);
    assert.deepEqual(await read('Ana\tBia\tCaio'), ['Ana', 'Bia', 'Caio']);
    assert.deepEqual(await read('Mug,5,MUG'), ['Mug']);
  });

  it('whose letters are in doubt has a word spelt in each encoding, to choose from', async () => {
    const spell = async (encoding) => {
      const list = new File([Buffer.from('tea,thé\nmother,Mère\n'.repeat(2), encoding)], 'a.csv');
      return spellingsOf(list, await readDeck(list));
    };
    const words = Object.fromEntries(
      (await spell('latin1')).map((each) => [each.encoding, each.words]),
    );
    assert.deepEqual([words['windows-1252'], words['windows-1251']], ['thé, Mère', 'thй, Mиre']);
    assert.deepEqual(await spell('utf8'), []);
  });
});

describe('settings', () => {
  it("leave out a casino's while other rules are chosen, and bring them back after", () => {
    const editor = start('drill');
    set(editor, 'rules', 'simple');
    assert.equal(setting(editor, 'drill'), undefined);
    assert.deepEqual([editor.review.setup.attributes.drill, editor.faultySteps], [undefined, []]);
    set(editor, 'rules', 'casino');
    assert.equal(editor.review.setup.attributes.drill, 'all');
  });

  it('are refused as the game would refuse them, with the list in view', () => {
    const editor = start('teams');
    assert.deepEqual(['19', '20', '22'].map(setting(editor, 'cards').accepts), [
      false,
      true,
      false,
    ]);
    set(editor, 'cards', '20');
    editor.removeRow(0);
    assert.equal(setting(editor, 'cards').refusal.kind, 'conflict');
    assert.deepEqual(editor.faultySteps, ['settings']);
    editor.undo();
    assert.deepEqual(editor.faultySteps, []);
    set(editor, 'players', 'Foxes');
    assert.equal(setting(editor, 'players').refusal.kind, 'invalid');
  });

  it('switch on what they need', () => {
    const editor = start('fortune-wheel');
    set(editor, 'repeat', 'daily');
    assert.deepEqual(editor.draft.attributes, { persist: '', rounds: '1', repeat: 'daily' });
  });
});

it("measures contrast by WCAG's formula", () => {
  assert.equal(contrast('#000000', '#ffffff').toFixed(2), '21.00');
  assert.equal(contrast('#ffffff', '#767676').toFixed(2), '4.54');
  assert.deepEqual(['#ffe600', '#0021a8'].map(inkFor), ['#000000', '#ffffff']);
});
