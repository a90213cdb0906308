// What becomes of an author's list when more arrives, and when it changes its game.
import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { duplicate, merge, takeBack } from '../../src/builder/editing/games.ts';
import { toCsv, toTable } from '../../src/builder/model/csv.ts';
import { fitIn } from '../../src/builder/model/fit.ts';
import { surprisesIn } from '../../src/builder/model/surprises.ts';
import { readDeck } from '../../src/import.ts';
import { newBrowser, openTab, wordsOf } from '../support/editor.js';

const WEEK_1 = 'Spanish\tEnglish\nsol\tsun\nmar\tsea\nluna\tmoon\n';
const WEEK_2 = 'Spanish\tEnglish\nrojo\tred\nazul\tblue\n';

const set = (editor, wanted, typed) =>
  editor.set(
    editor.review.settings.find(({ name }) => name === wanted),
    typed,
  );
const surprises = ({ draft }) => surprisesIn(draft).map(({ code, rows }) => `${code} ${rows}`);

async function withList(starter, list = WEEK_1) {
  const tab = openTab(starter);
  await tab.intake.take(list);
  tab.intake.accept();
  set(tab.editor, 'heading', 'Week 1');
  return tab;
}

beforeEach(newBrowser);

describe('a second list', () => {
  it('changes nothing until its question is answered', async () => {
    const { editor, intake } = await withList('vocabulary');
    const { draft } = editor;
    await intake.take(WEEK_2);
    assert.ok(intake.isAsking);
    assert.equal(editor.draft, draft);
  });

  it('is turned round if its languages are, and adds no pair twice', async () => {
    const { editor, intake } = await withList('vocabulary');
    await intake.take('English\tSpanish\nred\trojo\nsun\tsol\n', 'addRows');
    assert.deepEqual(wordsOf(editor.draft), ['sol=sun', 'mar=sea', 'luna=moon', 'rojo=red']);
  });

  for (const answer of ['replaceRows', 'startGame']) {
    it(`has neither the title nor the id of the first, after ${answer}`, async () => {
      const { editor, intake } = await withList('vocabulary');
      const { id } = editor.draft;
      await intake.take(WEEK_2, answer);
      assert.equal(editor.draft.attributes.heading, undefined);
      assert.notEqual(editor.draft.id, id);
    });
  }

  it('keeps a title that was written for it beforehand', async () => {
    const { editor, intake } = await withList('vocabulary');
    await editor.open(editor.game.key);
    set(editor, 'heading', 'Week 2');
    await intake.take(WEEK_2, 'replaceRows');
    assert.equal(editor.draft.attributes.heading, 'Week 2');
  });

  it('that corrects the first keeps its title, its id and the ids of its rows', async () => {
    const { editor, intake } = await withList('vocabulary');
    const { id, rows } = editor.draft;
    await intake.take('Spanish\tEnglish\nel mar\tsea\nsol\tthe sun\nrío\triver\n', 'replaceRows');
    const { draft } = editor;
    assert.deepEqual([draft.id, draft.attributes.heading], [id, 'Week 1']);
    assert.deepEqual(
      draft.rows.map((row) => rows.findIndex((earlier) => earlier.id === row.id)),
      [1, 0, -1],
    );
  });
});

describe('a list', () => {
  it('becomes any game that suits it, and comes back whole', async () => {
    const { editor } = await withList('vocabulary');
    editor.setRow(0, { accept: ['sunshine'], wrong: [{ text: 'salt' }], note: 'Masculine' });
    const { items } = editor.review.setup;
    for (const starter of ['teams', 'fortune-wheel', 'quick-quiz']) {
      editor.choose(starter);
      assert.deepEqual([editor.review.setup.items.length, editor.faultySteps], [3, []], starter);
    }
    assert.deepEqual(editor.review.setup.items, items);
    assert.equal(editor.draft.attributes.heading, 'Week 1');
  });

  it('stays where it is when a recipe for other content is chosen', async () => {
    const { editor, library } = await withList('vocabulary');
    const { key, draft } = editor.game;
    editor.choose('promotion');
    assert.ok(editor.draft.isSample);
    assert.deepEqual((await library.latest(key)).draft, draft);
  });

  it('says which rows a game can’t use, and plays without one that has no answer', async () => {
    const { editor } = await withList('quick-quiz');
    editor.setFace(1, 'answer', { text: '' });
    assert.deepEqual([surprises(editor), editor.faultySteps], [['leftOut 1'], []]);
    assert.deepEqual(wordsOf({ rows: editor.review.setup.items }), ['sol=sun', 'luna=moon']);
    editor.setFace(2, 'answer', { text: '' });
    assert.deepEqual(fitIn('quick-quiz', editor.draft), { suits: false, unusable: [1, 2], min: 2 });
    assert.equal(editor.review.contentProblem.row, 1);
    editor.choose('teams');
    assert.deepEqual(surprises(editor), ['unmatched 1,2']);
  });

  it('goes to a spreadsheet as text, and is read back as it was', async () => {
    const pairs = [
      ['=1+1', '007'],
      ['-ing', '3/4'],
      ['say "hi"', 'a, b; c'],
      ['@home', 'TRUE'],
    ];
    const items = pairs.map(([one, other]) => ({ prompt: { text: one }, answer: { text: other } }));
    for (const locale of ['en', 'pt-BR']) {
      const csv = toCsv(
        toTable(items, (name) => ({ prompt: 'Question', answer: 'Answer' })[name]),
        locale,
      );
      assert.doesNotMatch(csv, /(^|[,;])"?([=+@\d-]|TRUE)/m);
      const deck = await readDeck(new File([csv], 'list.csv'));
      assert.deepEqual(
        deck.items.map(({ prompt, answer }) => [prompt.text, answer.text]),
        pairs,
      );
    }
  });
});

describe('a game', () => {
  it('keeps its id through edits, and its copy has another', async () => {
    const { editor, library } = await withList('vocabulary');
    const { id } = editor.review.setup;
    set(editor, 'heading', 'Week one');
    editor.change({ look: { accent: '#123456' } });
    editor.setFace(0, 'answer', { text: 'the sun' });
    editor.removeRow(1);
    await duplicate(editor, (await library.entries())[0]);
    const ids = (await library.entries()).map((entry) => entry.id);
    assert.equal(editor.review.setup.id, id);
    assert.deepEqual([ids.length, ids.filter((each) => each === id).length], [2, 1]);
  });

  it('is updated by its own output, and joined by any other', async () => {
    const { editor, library } = await withList('vocabulary');
    const { setup } = editor.review;
    await takeBack(editor, { setup: { ...setup, items: setup.items.slice(1) } });
    await takeBack(editor, { setup: { ...setup, id: 'another' } });
    const counts = (await library.entries()).map(({ id, count }) => [id, count]);
    assert.deepEqual(Object.fromEntries(counts), { [setup.id]: 2, another: 3 });
  });

  it('is made from several, which stay', async () => {
    const { editor, intake, library } = await withList('vocabulary');
    await intake.take(`${WEEK_2}sol\tsun\n`, 'startGame');
    await merge(editor, await library.entries());
    assert.deepEqual(wordsOf(editor.draft).sort(), [
      'azul=blue',
      'luna=moon',
      'mar=sea',
      'rojo=red',
      'sol=sun',
    ]);
    assert.equal((await library.entries()).length, 3);
  });
});

describe('a prize', () => {
  const prizes = ({ review }) =>
    review.setup.items.map(({ prompt }) => [prompt.text, prompt.code, prompt.outcome]);

  it('loses if its words say so among coupons, and has no code of "N/A"', async () => {
    const { editor } = await withList('promotion', 'Prize\tCode\nMug\tMUG\nHat\tHAT\n');
    editor.setFace(2, 'prompt', { text: 'Sorry, no prize', code: '-' });
    editor.setFace(3, 'prompt', { text: 'A hug', code: 'N/A' });
    assert.deepEqual(prizes(editor).slice(2), [
      ['Sorry, no prize', undefined, 'loss'],
      ['A hug', undefined, undefined],
    ]);
    assert.deepEqual(surprises(editor), ['winsWithoutCoupon 3']);
  });

  it('that is typed over the sample’s losing row wins, and the sample’s others are pointed out', () => {
    const { editor } = openTab('promotion');
    editor.setFace(2, 'prompt', { text: 'A mug' });
    editor.setFace(2, 'prompt', { code: 'MUG' });
    assert.deepEqual(prizes(editor)[2], ['A mug', 'MUG', undefined]);
    assert.deepEqual(surprises(editor), ['sampleRows 0,1,3,4,5']);
  });
});

describe('a list that moves', () => {
  beforeEach(newBrowser);

  it('is the same game to its players when it is cleared and pasted again', async () => {
    const { editor, intake } = openTab('quick-quiz');
    await intake.take('sol\tsun\nmar\tsee\nlua\tmoon');
    editor.change({ attributes: { heading: 'Week 1' } });
    const identity = ({ id, attributes, rows }) => [id, attributes, rows.map((row) => row.id)];
    const before = identity(editor.draft);
    editor.clearRows();
    await intake.take('sol\tsun\nmar\tsea\nlua\tmoon');
    assert.deepEqual(identity(editor.draft), before);
    editor.clearRows();
    await intake.take('um\tone\ndois\ttwo');
    assert.notEqual(editor.draft.id, before[0]);
  });

  it('takes its address, and its coupons their limit, to another game of its kind', async () => {
    const moved = async (starter, list, game) => {
      const { editor, intake } = openTab(starter);
      await intake.take(list);
      editor.change({ attributes: { ...editor.draft.attributes, 'send-to': 'https://a.test/' } });
      editor.choose(game);
      const { 'send-to': address, rounds, repeat } = editor.review.setup.attributes;
      return [address, rounds, repeat].filter(Boolean).join(' ');
    };
    const words = 'sol\tsun\nmar\tsea\nlua\tmoon';
    assert.equal(await moved('quick-quiz', words, 'match-up'), 'https://a.test/');
    assert.equal(await moved('quick-quiz', words, 'fortune-wheel'), '');
    const prizes = 'Prize\tCode\nMug\tM\nHat\tH\nPen\tP';
    assert.equal(await moved('promotion', prizes, 'fortune-slots'), 'https://a.test/ 1 daily');
  });

  it('isn’t turned round where its other answers would then be in the wrong language', async () => {
    const { editor, intake } = openTab('quick-quiz');
    await intake.take('Spanish\tEnglish\nsol\tsun\nmar\tsea');
    await intake.take('English\tSpanish\tAccept\ncar\tcoche\tcarro\nmoon\tluna');
    intake.answer('addRows');
    assert.deepEqual(wordsOf(editor.draft).slice(2), ['car=coche', 'luna=moon']);
    assert.equal(editor.review.setup.items[2].answer.lang, 'es');
  });
});
