import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { backUp, duplicate, moveToBin } from '../../src/builder/editing/games.ts';
import { homeworkIn } from '../../src/builder/library/homework.ts';
import { wordsOf } from '../../src/builder/library/markbook.ts';
import { pupilFinder, readClass } from '../../src/builder/results/names.ts';
import { markbookOf, noteListsHandedOut } from '../../src/builder/editing/take-results.ts';
import { tally } from '../../src/builder/results/tally.ts';
import { practise, resultsFile } from '../../src/builder/results/use-results.ts';
import { listIdOf, writeResult } from '../../src/engine/results/code.ts';
import { newBrowser, openTab } from '../support/editor.js';

const ANIMALS = 'cat\tgato\ndog\tperro\nhorse\tcabalo';
const OUTCOMES = { r: 'right', a: 'almost', w: 'wrong', u: 'unseen' };

/** Gives the game's tab, and a function that gives the code of a pupil who plays it as it is now. */
async function handOut(list = ANIMALS, tab = openTab('quick-quiz')) {
  const { editor, intake } = tab;
  noteListsHandedOut(editor);
  await intake.take(list);
  intake.answer('replaceRows');
  editor.set(
    editor.review.settings.find(({ name }) => name === 'handIn'),
    '',
  );
  editor.goTo('takeAway');
  await markbookOf(editor).read();
  await tab.saved();
  const id = listIdOf(wordsOf(editor.review.setup));
  let plays = 0;
  const code = (name, marks, more) =>
    writeResult({
      name,
      game: 'quick-quiz',
      list: id,
      play: ++plays,
      date: 1e12 + plays * 60_000,
      seconds: 30,
      grade: marks.split('r').length / 4 - 0.25,
      outcomes: [...marks].map((mark) => OUTCOMES[mark]),
      ...more,
    });
  editor.goTo('results');
  return { ...tab, code };
}

async function sumsOf({ editor }, listsAgo = 0) {
  const marks = await markbookOf(editor).read();
  return tally(marks, homeworkIn(marks, editor.review.setup)[listsAgo], 'en');
}
const namesIn = ({ pupils }) => pupils.map(({ name, attempts }) => `${name} ×${attempts.length}`);
const missesIn = ({ words }) =>
  words.map(({ word, wrong, asked }) => `${word.answer} ${wrong}/${asked}`);

describe('a game’s results', () => {
  beforeEach(newBrowser);

  it('count a code once, and a pupil’s words by their first attempt', async () => {
    const tab = await handOut();
    const [first, second] = [tab.code('Ana', 'rww'), tab.code('ANA ', 'rrr')];
    await tab.intake.take(`${second} ${tab.code('Rui', 'wur')}`);
    await tab.intake.take(`${first} ${second}`);
    assert.equal(tab.editor.notice.text, '1 code was added. 1 code had been added before.');
    const sums = await sumsOf(tab);
    assert.deepEqual(namesIn(sums), ['Ana ×2', 'Rui ×1']);
    assert.deepEqual(missesIn(sums), ['gato 1/2', 'perro 1/1', 'cabalo 1/2']);
  });

  it('count what a study set never asked as missed', async () => {
    const tab = await handOut();
    await tab.intake.take(tab.code('Ana', 'ruu', { game: 'study-set' }));
    assert.deepEqual(missesIn(await sumsOf(tab)), ['gato 0/1', 'perro 1/1', 'cabalo 1/1']);
  });

  it('keep their words when rows are corrected, removed and rewritten before the codes come', async () => {
    const tab = await handOut(`${ANIMALS}\ncow\tvaca\nfox\tzorro`);
    const { editor } = tab;
    editor.goTo('content');
    editor.setFace(2, 'answer', { text: 'caballo' });
    editor.setRow(1, { prompt: { text: 'bird' }, answer: { text: 'pájaro' } });
    editor.removeRow(0);
    await tab.intake.take(tab.code('Ana', 'rwwrr'));
    assert.equal(editor.page, 'results');
    assert.deepEqual(missesIn(await sumsOf(tab)), [
      'pájaro 0/0',
      'caballo 1/1',
      'vaca 0/1',
      'zorro 0/1',
      'gato 0/1',
      'perro 1/1',
    ]);
  });

  it('don’t carry over to next week’s list, and a late code is named as another list’s', async () => {
    const tab = await handOut();
    await tab.intake.take(tab.code('Ana', 'rrr'));
    tab.editor.goTo('content');
    await handOut('red\trojo\nblue\tazul\ngreen\tverde', tab);
    await tab.intake.take(`${tab.code('Rui', 'rrr')} ${tab.code('Eva', 'rrr', { list: 1 })}`);
    assert.match(
      tab.editor.notice.text,
      /an earlier list.*Rui.*another list, and was left out: Eva/,
    );
    assert.deepEqual(namesIn(await sumsOf(tab)), []);
    const lastWeek = await sumsOf(tab, 1);
    assert.deepEqual(namesIn(lastWeek), ['Ana ×1', 'Rui ×1']);
    const words = lastWeek.words.map(({ word }) => word);
    await practise(tab.editor, words.slice(0, 2), '');
    assert.deepEqual(wordsOf(tab.editor.review.setup), words.slice(0, 2));
  });

  it('don’t carry over to a list that is typed over the last, though the class does', async () => {
    const tab = await handOut();
    await markbookOf(tab.editor).setClassNames('Ana\nRui');
    await tab.intake.take(tab.code('Ana', 'rrr'));
    for (const [row, text] of ['chat', 'chien', 'cheval'].entries()) {
      tab.editor.setFace(row, 'answer', { text });
    }
    assert.deepEqual((await sumsOf(tab)).missing, ['Ana', 'Rui']);
    assert.deepEqual((await sumsOf(tab, 1)).missing, ['Rui']);
  });

  it('join their class’s other codes, where a copy of the game has the same list', async () => {
    const tab = await handOut();
    const { editor, intake, library } = tab;
    const [{ key }, ana] = [editor.game, tab.code('Ana', 'rrr')];
    await intake.take(ana);
    await duplicate(editor, { key });
    await editor.open((await library.entries()).find((entry) => entry.key !== key).key, 'takeAway');
    editor.change({ lang: 'es' });
    editor.begin(undefined, 'myGames');
    await intake.take(`${ana} ${tab.code('Rui', 'rrr')}`);
    assert.deepEqual([editor.game.key, namesIn(await sumsOf(tab))], [key, ['Ana ×1', 'Rui ×1']]);
  });

  it('outlast a bin that another tab empties, before or after they come', async () => {
    for (const isEmptiedFirst of [true, false]) {
      newBrowser();
      const [tab, other] = [await handOut(), openTab()];
      const shown = await other.library.entries();
      moveToBin(other.editor, shown[0]);
      await other.saved();
      if (isEmptiedFirst) await other.library.emptyBin(shown);
      await tab.editor.follow();
      await tab.intake.take(tab.code('Ana', 'rrr'));
      await other.library.emptyBin(shown);
      assert.ok(await other.editor.open(tab.editor.game.key));
      assert.deepEqual(namesIn(await sumsOf(other)), ['Ana ×1']);
    }
  });

  it('go to their own game from My games', async () => {
    const { code } = await handOut();
    const tab = openTab();
    tab.editor.goTo('myGames');
    await tab.intake.take(code('Ana', 'rrr'));
    assert.deepEqual([tab.editor.page, namesIn(await sumsOf(tab))], ['results', ['Ana ×1']]);
  });

  it('take a corrected name for the mistyped one, but flag another pupil with the same play', async () => {
    const tab = await handOut();
    const play = { play: 7, date: 1e12 };
    await tab.intake.take(
      ['Ana Suoza', 'Ana Souza', 'Rui'].map((name) => tab.code(name, 'wrr', play)).join(),
    );
    const sums = await sumsOf(tab);
    assert.deepEqual(
      sums.pupils.map(({ name, sharesWith }) => [name, ...sharesWith]),
      [
        ['Ana Souza', 'Rui'],
        ['Rui', 'Ana Souza'],
      ],
    );
    assert.equal(missesIn(sums)[0], 'gato 1/1');
  });

  it('leave a doubtful name to the teacher', async () => {
    const tab = await handOut();
    const book = markbookOf(tab.editor);
    await book.setClassNames('Ana Souza\nAna Lima\nJoão Reis');
    await tab.intake.take(`${tab.code('Ana', 'rrr')} ${tab.code('joao', 'rrr')}`);
    assert.deepEqual((await sumsOf(tab)).missing, ['Ana Souza', 'Ana Lima']);
    await book.identify('Ana', 'Ana Lima');
    assert.deepEqual((await sumsOf(tab)).missing, ['Ana Souza']);
  });

  it('stay removed when the chat is pasted again', async () => {
    const tab = await handOut();
    const chat = tab.code('Mickey Mouse', 'www');
    await tab.intake.take(chat);
    const book = markbookOf(tab.editor);
    await book.setKept((await book.read()).results, false);
    await tab.intake.take(chat);
    assert.deepEqual(namesIn(await sumsOf(tab)), []);
  });

  it('are read from text files, a workbook and a saved mail', async () => {
    const tab = await handOut();
    const body = btoa(`Hello,\n${tab.code('Eva', 'rrr')}`).replace(/.{76}/g, '$&\r\n');
    await tab.intake.takeFiles([
      new File([Buffer.from(tab.code('Ana', 'rrr'), 'utf16le')], 'Ana.txt'),
      new File(
        [zipSync({ 'xl/sharedStrings.xml': strToU8(`<t>${tab.code('Rui', 'rrr')}</t>`) })],
        'form.xlsx',
      ),
      new File([`Content-Transfer-Encoding: base64\r\n\r\n${body}\r\n`], 'homework.eml'),
    ]);
    assert.deepEqual(namesIn(await sumsOf(tab)), ['Ana ×1', 'Eva ×1', 'Rui ×1']);
  });

  it('never take a chat for a list, and tell of a damaged code', async () => {
    const tab = await handOut();
    const { rows } = tab.editor.draft;
    await tab.intake.take('Ana\tsorry\nRui\ttomorrow');
    assert.match(tab.editor.notice.text, /no result code/);
    await tab.intake.take(tab.code('Ana', 'rrr').slice(0, -3));
    assert.match(tab.editor.notice.text, /^1 code was cut/);
    assert.equal(tab.editor.draft.rows, rows);
  });

  it('are in the backup, and call for a new one', async () => {
    const tab = await handOut();
    await backUp(tab.editor);
    await tab.intake.take(tab.code('Ana', 'rwr'));
    assert.equal((await tab.library.entries())[0].isBackedUp, false);
    const backup = await backUp(tab.editor);
    await tab.saved();
    newBrowser();
    const other = openTab();
    await other.intake.take(backup);
    await other.editor.open(tab.editor.game.key);
    assert.deepEqual(missesIn(await sumsOf(other)), ['gato 0/1', 'perro 1/1', 'cabalo 0/1']);
  });

  it('export a name as text, a mark for each word, and who is missing', async () => {
    const tab = await handOut();
    await markbookOf(tab.editor).setClassNames('Rui');
    await tab.intake.take(tab.code('=1+1', 'rau'));
    const [headings, line, last] = (
      await resultsFile(tab.editor, await sumsOf(tab), 'en').text()
    ).split('\r\n');
    assert.match(headings, /"Grade \(%\)","cat","dog","horse"$/);
    assert.match(line, /^"\t=1\+1",1,"\t2001-09-0\d [\d:]+",30,25,1,0.5,""$/);
    assert.equal(last, '"Rui"');
  });
});

describe('a class’s names', () => {
  it('come from lines, columns, a numbered list or one line', () => {
    assert.deepEqual(readClass('1. Souza, Ana\r\n2\tRui\tReis\n\n'), ['Souza, Ana', 'Rui Reis']);
    assert.deepEqual(readClass('Ana, Rui'), ['Ana', 'Rui']);
  });

  it('are found whatever their case, accents and order, but not through a slip', () => {
    const find = pupilFinder(['Souza, Ana', 'Maria Reis', '山田 太郎', 'かき']);
    assert.deepEqual(['ANA SOUZA', 'maría', '山田太郎', 'Mario Reis', 'かぎ'].map(find), [
      'Souza, Ana',
      'Maria Reis',
      '山田 太郎',
      undefined,
      undefined,
    ]);
  });
});
