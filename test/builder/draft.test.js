import assert from 'node:assert/strict';
import { toFaces } from '../../src/content/rules/items.ts';
import { describe, it } from 'node:test';
import { Editor } from '../../src/builder/editing/editor.ts';
import { readList } from '../../src/builder/editing/read-list.ts';
import { spellingsOf } from '../../src/builder/editing/spellings.ts';
import { contrast, inkFor } from '../../src/builder/model/contrast.ts';
import { loadDraft, saveDraft } from '../../src/builder/model/draft-storage.ts';
import { readWeight, toDraft } from '../../src/builder/model/draft.ts';
import { RECIPES } from '../../src/builder/model/starters.ts';
import { DICTIONARIES } from '../../src/builder/texts/wording.ts';
import { allOptions } from '../../src/design/configurable-element.ts';
import { readDeck } from '../../src/import.ts';
import '../../src/entries/define/games.ts';
import { GAMES } from '../../scripts/lib/catalog.js';

const optionsOf = (game) => allOptions(customElements.get(game));

function start(starter, language = 'en') {
  const editor = new Editor(optionsOf, language);
  editor.choose(starter);
  return editor;
}

const setting = (editor, wanted) => editor.review.settings.find(({ name }) => name === wanted);
const set = (editor, name, typed) => editor.set(setting(editor, name), typed);
const singles = (...cards) =>
  cards.map((card) => [typeof card === 'string' ? { text: card } : card]);
const many = (count) => Array.from({ length: count }, (_, index) => `word ${index}`);

describe('a starter', () => {
  it('is taken by its game without complaint, in each language', () => {
    for (const language of Object.keys(DICTIONARIES)) {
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

  it('follows the language of the builder until it is touched', () => {
    const editor = start('vocabulary');
    editor.speak('pt-BR');
    assert.equal(editor.draft.attributes.heading, 'Animais em inglês');
    editor.setCard(0, 0, { text: 'mine' });
    editor.speak('en');
    assert.deepEqual([editor.draft.lang, editor.draft.rows[0][0].text], ['pt-BR', 'mine']);
  });

  it("keeps the author's list for as long as they look at other games", () => {
    const editor = start('vocabulary');
    editor.setCard(0, 0, { text: 'mine' });
    const { rows } = editor.draft;
    editor.choose('promotion');
    editor.setCard(0, 0, { text: 'My prize' });
    editor.choose('daily');
    editor.choose('teams');
    assert.deepEqual([editor.draft.rows, editor.draft.attributes.players], [rows, 'Foxes, Owls']);
    editor.choose('picker');
    assert.equal(editor.draft.rows[0][0].text, 'My prize');
  });

  it('has its settings back when the author returns to it', () => {
    const editor = start('teams');
    set(editor, 'players', 'Red, Blue');
    editor.choose('daily');
    set(editor, 'heading', 'Our colours');
    editor.choose('teams');
    assert.equal(editor.draft.attributes.players, 'Red, Blue');
    editor.choose('daily');
    assert.equal(editor.draft.attributes.heading, 'Our colours');
  });

  it("doesn't lend its sample title to another game, though the author's own follows their list", () => {
    const editor = start('picker');
    editor.setCard(0, 0, { text: 'mine' });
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
  it('become pairs with names of their own, and come back as they were', () => {
    const editor = start('parrot-memory');
    const rows = [
      [{ text: 'bank' }, { text: 'Bank' }],
      [{ text: 'bank' }, { text: 'Ufer', audio: 'ufer.mp3' }],
      [{ image: 'sun.png' }, { text: 'Sonne' }],
      [{ text: 'alone' }],
    ];
    editor.change({ rows: [...rows, [{ text: ' ' }, {}]], languages: ['en', 'de'] });
    const { setup } = editor.review;
    assert.deepEqual(
      toFaces(setup.items).map(({ pair }) => pair),
      ['bank', 'bank', 'bank (2)', 'bank (2)', 'Sonne', 'Sonne', undefined],
    );
    const reopened = toDraft(setup);
    assert.deepEqual([reopened.rows, reopened.languages], [rows, ['en', 'de']]);
  });

  it('lose their markup when their text is retyped', () => {
    const editor = start('parrot-memory');
    editor.change({ rows: singles({ text: 'H2O', markup: ['H', ['sub', '2'], 'O'] }) });
    editor.setCard(0, 0, { text: 'CO2' });
    assert.deepEqual(editor.draft.rows, singles('CO2'));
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
    assert.deepEqual(typed.map(readWeight), read);
  });

  it("have each of a game's refusals put in plain words, at the row that it is about", () => {
    const heavy = { image: `data:image/png;base64,${'A'.repeat(2_000_000)}` };
    const cases = [
      ['parrot-memory', ['one'], 'pairCount'],
      ['parrot-memory', many(1001), 'pairCount'],
      ['parrot-memory', many(2001), 'tooManyRows'],
      ['parrot-memory', ['a', heavy], 'tooHeavy'],
      ['parrot-memory', ['a', '', 'face 1'.repeat(200)], 'longText', 2],
      ['fortune-wheel', many(101), 'sliceCount'],
      ['fortune-wheel', ['a', { code: 'X' }], 'emptyEntry', 1],
      ['fortune-wheel', ['a', { audio: 'x.mp3' }], 'needsName', 1],
      ['fortune-wheel', ['a', { text: 'b', weight: '0' }], 'badWeight', 1],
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
      (await spell('latin1')).map((each) => [each.encoding, each.word]),
    );
    assert.deepEqual([words['windows-1252'], words['windows-1251']], ['thé', 'thй']);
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
    const editor = start('vocabulary');
    assert.deepEqual(['15', '16', '18'].map(setting(editor, 'cards').accepts), [
      false,
      true,
      false,
    ]);
    set(editor, 'cards', '16');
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

describe('the stored draft', () => {
  const holding = (text) => () => ({ getItem: () => text });

  it('comes back, and is not opened if it is of another version or damaged', () => {
    const kept = { draft: start('promotion').draft, language: 'en', step: 'look' };
    let stored;
    saveDraft(() => ({ setItem: (_key, text) => (stored = text) }), kept);
    assert.deepEqual(loadDraft(holding(stored)), { kept });
    const others = [
      stored.replace('"version":1', '"version":2'),
      stored.replace('fortune-wheel', 'coin-toss'),
      stored.replace('"rows":[', '"rows":[null,'),
      stored.slice(0, -5),
      'null',
    ];
    for (const text of others) {
      assert.deepEqual(loadDraft(holding(text)), { fault: 'storageUnreadable' });
    }
  });

  it('is said to be blocked where the browser denies storage', () => {
    const denied = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    assert.deepEqual(
      [loadDraft(denied).fault, saveDraft(denied, {})],
      ['storageBlocked', 'storageBlocked'],
    );
  });
});

it("measures contrast by WCAG's formula", () => {
  assert.equal(contrast('#000000', '#ffffff').toFixed(2), '21.00');
  assert.equal(contrast('#ffffff', '#767676').toFixed(2), '4.54');
  assert.deepEqual(['#ffe600', '#0021a8'].map(inkFor), ['#000000', '#ffffff']);
});

it('has the same placeholders and the same words for settings in both languages', () => {
  const { en, 'pt-BR': portuguese } = DICTIONARIES;
  const placeholders = (text) => [...new Set(JSON.stringify(text).match(/\{\w+\}/g))].sort();
  const shape = (texts) => [Object.keys(texts).sort(), Object.keys(texts.values ?? {})];
  for (const [section, describe] of [
    ['page', placeholders],
    ['refusals', placeholders],
    ['settings', shape],
  ]) {
    for (const [key, text] of Object.entries(en[section])) {
      assert.deepEqual(describe(portuguese[section][key]), describe(text), key);
    }
  }
});
