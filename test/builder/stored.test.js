// What the builder has stored must open: the draft of release 7fc0cd3, and backups.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, it } from 'node:test';
import { backUp, moveToBin } from '../../src/builder/editing/games.ts';
import { migrateDraft } from '../../src/builder/library/draft-1.ts';
import { unpackLink } from '../../src/publish/link.ts';
import { disk, newBrowser, openTab, wordsOf } from '../support/editor.js';

/** What that release's builder kept, and the link that it gave for it. */
const { stored, fragment } = JSON.parse(readFileSync('test/fixtures/draft-1.json', 'utf8'));

beforeEach(newBrowser);

describe('the earlier builder’s draft', () => {
  async function migrate(text = JSON.stringify(stored)) {
    const { editor, library } = openTab();
    const storage = { text, getItem: () => storage.text, removeItem: () => (storage.text = null) };
    const migrated = await migrateDraft(
      () => storage,
      library,
      (draft) => editor.reviewOf(draft).setup,
    );
    return { editor, library, storage, migrated };
  }

  it('is the first game, and gives the set-up that its link has', async () => {
    const { editor, library, storage, migrated } = await migrate();
    const [first] = await library.entries();
    assert.deepEqual(migrated, { key: first.key, language: 'en', step: 'takeAway' });
    await editor.open(first.key);
    assert.deepEqual(editor.review.setup, await unpackLink(fragment));
    assert.deepEqual(
      [editor.draft.starter, editor.draft.delivery],
      ['parrot-memory', { passMark: '80' }],
    );
    assert.equal(storage.text, null);
  });

  it('makes a second game of the list and settings that it had set aside', async () => {
    const { editor, library } = await migrate();
    const [, second, ...others] = await library.entries();
    await editor.open(second.key);
    const { attributes, items } = editor.review.setup;
    assert.deepEqual([attributes, others], [stored.draft.settingsAside.promotion, []]);
    assert.deepEqual(
      items.map(({ prompt }) => prompt),
      [
        { text: 'A mug', code: 'MUG', weight: 3 },
        { text: 'A hat', code: 'HAT', weight: 0.5 },
        { text: 'No luck', weight: 4, outcome: 'loss' },
      ],
    );
  });

  it('stays where it is while there is no room, and is never moved twice', async () => {
    disk.isFull = true;
    assert.equal((await migrate()).storage.text, JSON.stringify(stored));
    disk.isFull = false;
    await migrate();
    assert.equal((await (await migrate()).library.entries()).length, 2);
  });

  it('is left alone if it is damaged', async () => {
    for (const text of [
      '{"version":1',
      'null',
      JSON.stringify({ ...stored, draft: { ...stored.draft, rows: 5 } }),
    ]) {
      const { migrated, storage } = await migrate(text);
      assert.deepEqual([migrated, storage.text], ['damaged', text]);
    }
  });
});

describe('a backup', () => {
  async function fillLibrary() {
    const { editor, intake, library } = openTab('vocabulary');
    await intake.take('sol\tsun\nmar\tsea\n');
    editor.setFace(0, 'prompt', { image: 'data:image/png;base64,AAAA' });
    editor.removeRow(1);
    await intake.take('rojo\tred\nazul\tblue\n', 'startGame');
    moveToBin(
      editor,
      (await library.entries()).find(({ key }) => key === editor.game.key),
    );
    return { editor, library, backup: await (await backUp(editor)).text() };
  }
  const sorted = async (library) =>
    JSON.parse(JSON.stringify(await library.wholeGames())).sort((one, other) =>
      one.key.localeCompare(other.key),
    );

  it('brings every game and version to another browser, however an editor has saved it', async () => {
    const { library, backup } = await fillLibrary();
    const games = await sorted(library);
    const reversed = Object.fromEntries(Object.entries(JSON.parse(backup)).reverse());
    for (const text of [
      backup,
      `\ufeff${JSON.stringify(reversed, null, 2).replaceAll('\n', '\r\n')}`,
    ]) {
      newBrowser();
      const other = openTab();
      await other.intake.take(new File([text], 'backup.json'));
      assert.deepEqual(await sorted(other.library), games);
    }
  });

  it('is asked for again after an edit, and doesn’t undo that edit', async () => {
    const { editor, library, backup } = await fillLibrary();
    const unsafe = async () => (await library.entries()).filter(({ isBackedUp }) => !isBackedUp);
    assert.equal((await unsafe()).length, 0);
    editor.setFace(0, 'answer', { text: 'scarlet' });
    await library.records.set();
    await openTab().intake.take(backup);
    const [{ key }, ...others] = await unsafe();
    assert.deepEqual([wordsOf((await library.latest(key)).draft)[0], others], ['rojo=scarlet', []]);
  });

  it('is refused whole, with its cause, if it is cut off, damaged or too new', async () => {
    const { backup } = await fillLibrary();
    const cases = [
      [backup.slice(0, -40), /backup is damaged/],
      [backup.replace('"text":"sun"', '"text":5'), /backup is damaged/],
      [backup.replace(/"time":\d+/, '"time":"soon"'), /backup is damaged/],
      [backup.replace(/"time":(\d+)/, '"time":"$1"'), /backup is damaged/],
      [backup.replace('"game":"study-set"', '"game":"script"'), /backup is damaged/],
      [backup.replace(/"media":.*/, '"media":[]}'), /backup is damaged/],
      [backup.replace('Library":1', 'Library":2'), /newer/],
    ];
    for (const [text, cause] of cases) {
      newBrowser();
      const { editor, intake, library } = openTab();
      await intake.take(new File([text], 'backup.json'));
      assert.match(editor.notice.text, cause);
      assert.deepEqual(await library.entries(), []);
    }
  });
});

describe('a game’s versions', () => {
  const PICTURE = `data:image/png;base64,${'A'.repeat(10_000)}`;

  /** Thirty sittings that each add a row. One of them also has a word that the next removes. */
  async function editOften() {
    const tab = openTab('vocabulary');
    const { editor, intake } = tab;
    await intake.take('sol\tsun\nmar\tsea\n');
    editor.setFace(0, 'prompt', { image: PICTURE });
    for (let sitting = 0; sitting < 30; sitting++) {
      await editor.open(editor.game.key);
      editor.setRow(sitting + 2, { prompt: { text: `${sitting}` }, answer: { text: 'number' } });
      editor.setRow(1, { note: sitting === 3 ? 'once' : undefined });
      await tab.saved();
    }
    await tab.library.prune(editor.game.key);
    return { ...tab, versions: await openTab().library.versions(editor.game.key) };
  }

  it('share one copy of a picture, which goes with their game', async () => {
    const { editor, library, versions } = await editOften();
    const stored = async () => JSON.stringify([...(await library.records.under(''))]);
    assert.equal((await stored()).split(PICTURE).length - 1, 1);
    assert.equal(versions.at(-2).draft.rows[0].prompt.image, PICTURE);
    const entries = await library.entries();
    moveToBin(editor, entries[0]);
    await library.emptyBin(entries);
    assert.equal(await stored(), '[]');
  });

  it('are thinned out when old, but for those with something that is gone now', async () => {
    const { versions } = await editOften();
    assert.ok(versions.length < 25, `${versions.length} versions`);
    assert.ok(versions.some(({ draft }) => draft.rows[1].note === 'once'));
  });
});
