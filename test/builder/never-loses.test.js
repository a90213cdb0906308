// An author does anything at all, in two tabs, and can always get back what they entered.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { STEPS } from '../../src/builder/editing/editor.ts';
import * as games from '../../src/builder/editing/games.ts';
import { ANSWERS } from '../../src/builder/editing/intake.ts';
import { readBackup } from '../../src/builder/library/backup.ts';
import { Library } from '../../src/builder/library/library.ts';
import { OpenGame } from '../../src/builder/library/open-game.ts';
import { Records } from '../../src/builder/library/records.ts';
import { Random } from '../../src/engine/random.ts';
import { disk, newBrowser, openTab } from '../support/editor.js';

const SEEDS = 25;
const ACTIONS = 160;
const CHECK_EVERY = 20;
const STARTERS = [
  'vocabulary',
  'teams',
  'quick-quiz',
  'picker',
  'fortune-wheel',
  'promotion',
  'daily',
];

/** Every word that is entered is new, and looks like this. */
const WORD = /qq[a-z]+zz/g;
const wordsIn = (value) => new Set(JSON.stringify(value).match(WORD));
const isIn = (wholeGames) => {
  const versions = wholeGames.flatMap((game) => game.versions.map(wordsIn));
  return (list) => versions.some((words) => list.every((word) => words.has(word)));
};

async function play(seed, { mock }) {
  const random = Random.fromSeed(`${seed}`);
  const pick = (all) => all[random.below(all.length || 1)];
  let [now, count] = [0, 0];
  mock.method(Date, 'now', () => now);
  const word = () => `qq${`${count++}`.replace(/\d/g, (digit) => 'abcdefghij'[digit])}zz`;
  const newList = () => Array.from({ length: 2 + random.below(3) }, word).join('\n');

  newBrowser();
  const tabs = [openTab(), openTab()];
  /** The model: each list that was entered, as its words. */
  let entered = [];
  const enter = (text) => entered.push([...wordsIn(text)]);
  const [outputs, backups, log] = [[], [], []];
  const anyGame = async ({ library }) => pick(await library.entries());
  const anyRow = ({ editor }) => random.below(editor.draft.rows.length || 1);
  const backUp = async ({ editor }) => (await games.backUp(editor)).text();
  const hasList = ({ editor }) => editor.draft.starter !== 'daily';

  async function paste({ intake }, text = newList()) {
    await intake.take(text);
    if (!intake.isAsking) enter(text);
  }

  const actions = {
    paste: (tab) => paste(tab),
    async pasteAndAnswer(tab) {
      await paste(tab);
      actions.answer(tab);
    },
    answer({ intake }) {
      if (!intake.isAsking) return;
      enter(intake.reading.input);
      intake.answer(pick(ANSWERS));
    },
    discard: ({ intake }) => intake.discard(),
    typeInBox({ editor }) {
      const typed = newList();
      editor.game.endTyping();
      for (const end of [5, typed.length]) editor.change({ typed: typed.slice(0, end) }, 'paste');
      enter(typed);
    },
    async next({ editor, intake }) {
      if (await intake.takeTyped()) editor.goTo(pick(STEPS));
    },
    typeInCell(tab) {
      if (!hasList(tab)) return;
      const [text, row] = [word(), pick([anyRow(tab), tab.editor.draft.rows.length])];
      tab.editor.game.endTyping();
      for (const end of [3, text.length]) {
        tab.editor.setFace(row, 'prompt', { text: text.slice(0, end) });
      }
      enter(text);
    },
    removeRow: (tab) => tab.editor.removeRow(anyRow(tab)),
    clear: ({ editor }) => editor.clearRows(),
    undo: ({ editor }) => editor.undo(),
    redo: ({ editor }) => editor.redo(),
    choose: ({ editor }) => editor.choose(pick(STARTERS)),
    newGame: ({ editor }) => editor.begin(),
    open: async (tab) => tab.editor.open((await anyGame(tab))?.key),
    openTheOthers: (tab) => tab.editor.open(tabs.find((other) => other !== tab).editor.game.key),
    hearFromTheOther: ({ editor }) => editor.follow(),
    takeAway: ({ editor }) => outputs.push(editor.review.setup),
    reopen: ({ editor }) => outputs.length && games.takeBack(editor, { setup: pick(outputs) }),
    async goBack({ editor, library }) {
      const version = pick(await library.versions(editor.game.key));
      if (version) editor.replace(version.draft);
    },
    async withAGame(tab) {
      const [{ editor, library }, one, other] = [tab, await anyGame(tab), await anyGame(tab)];
      if (!one) return;
      await pick([
        () => games.duplicate(editor, one),
        () => games.merge(editor, [one, other]),
        () => games.moveToBin(editor, one),
        () => library.setBinned(one, false),
      ])();
    },
    /** The one way to part with a list, and only with one that is in the bin. */
    async emptyBin({ library }) {
      const binned = (await library.wholeGames()).filter(({ isBinned }) => isBinned);
      const keys = binned.map(({ key }) => key);
      const elsewhere = (await Promise.all(tabs.map((tab) => tab.library.wholeGames()))).flat();
      const isDoomed = isIn(elsewhere.filter(({ key }) => keys.includes(key)));
      entered = entered.filter((list) => !isDoomed(list));
      await library.emptyBin(binned);
    },
    backUp: async (tab) => backups.push(await backUp(tab)),
    restore: ({ intake }) => backups.length && intake.take(pick(backups)),
    fillOrFreeStorage: () => (disk.isFull = !disk.isFull && random.below(2) === 0),
    /** An author who is warned takes the backup that is offered. Any other just reloads. */
    async reload(tab) {
      const backup = tab.library.records.fault && (await backUp(tab));
      const fresh = (tabs[tabs.indexOf(tab)] = openTab());
      if (backup) await fresh.intake.take(backup);
      await fresh.editor.open(tab.editor.game.key);
    },
  };
  const names = [...Object.keys(actions), 'pasteAndAnswer', 'typeInCell', 'typeInCell', 'undo'];

  for (let step = 1; step <= ACTIONS; step++) {
    const [index, name] = [random.below(2), pick(names)];
    log.push(`${index}:${name}`);
    now += pick([50, 500, 5000]);
    await actions[name](tabs[index]);
    await Promise.all(tabs.map((tab) => tab.saved()));
    if (step % CHECK_EVERY) continue;
    // What a tab that warns of nothing has must be in the storage, where a new tab finds it.
    const warned = tabs.filter(({ library }) => library.records.fault);
    const rescued = (await Promise.all(warned.map(backUp))).flatMap(readBackup);
    const isKept = isIn([...(await new Library().wholeGames()), ...rescued]);
    const lost = entered.filter((list) => !isKept(list));
    assert.deepEqual(lost, [], `Seed ${seed} lost a list, after ${log.join(' ')}`);
  }
  mock.reset();
  return entered.length;
}

it(`keeps every list through ${SEEDS * ACTIONS} random actions`, async (context) => {
  let lists = 0;
  for (let seed = 0; seed < SEEDS; seed++) lists += await play(seed, context);
  assert.ok(lists > SEEDS * 10, `Only ${lists} lists were entered.`);
});

const FAULTS = {
  'a game has one version, which any tab writes over': [
    Library.prototype,
    'save',
    (save) =>
      function (key, version) {
        return save.call(this, key, { ...version, name: key });
      },
  ],
  'typing over a cell counts as typing on': [OpenGame.prototype, 'endTyping', () => () => {}],
  'what full storage refuses is dropped': [
    Records.prototype,
    'set',
    (set) =>
      async function (values) {
        if (!disk.isFull) await set.call(this, values);
      },
  ],
};

for (const [fault, [owner, method, plant]] of Object.entries(FAULTS)) {
  it(`would notice if ${fault}`, async (context) => {
    const original = owner[method];
    owner[method] = plant(original);
    context.after(() => (owner[method] = original));
    await assert.rejects(async () => {
      for (let seed = 0; seed < SEEDS; seed++) await play(seed, context);
    }, /lost a list/);
  });
}
