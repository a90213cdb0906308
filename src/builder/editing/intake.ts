import type { Face } from '../../content/rules/faces.js';
import type { Item } from '../../content/rules/items.js';
import type { Deck, ReadOptions } from '../../import/types.js';
import { reopen, SetupError } from '../../publish/outputs/index.js';
import { DamagedBackup, isBackup } from '../library/backup.js';
import { contentKindOf, hasOwnRows, newKey, withTitle, type Draft } from '../model/draft.js';
import {
  addRows,
  isSameList,
  isWritten,
  toContent,
  withFace,
  withIdsFrom,
  type Content,
} from '../model/rows.js';
import { firstRecipeFor } from '../model/starters.js';
import { takeResults } from './take-results.js';
import { ImporterNotLoaded, loadDeckReader } from './deck-reader.js';
import { FIRST_STARTER, type Editor } from './editor.js';
import { restore, takeBack } from './games.js';
import { describeMediaRefusal, isMedia, readMedia, scaleEmbedded, wordsIn } from './media.js';
import { readList } from './read-list.js';
import { spellingsOf, type Spelling } from './spellings.js';

/** A list that was read, and can still be read in another way. */
export interface Reading extends Content {
  readonly input: string | File;
  readonly options: ReadOptions;
  readonly deck: Deck;
  readonly spellings: readonly Spelling[];
  /** The draft before the list took a sample's place. Without it, nothing has changed yet. */
  readonly before?: Draft;
}

/** What can be done with a list that meets the author's own rows. */
export const ANSWERS = ['addRows', 'replaceRows', 'startGame'] as const;
export type Answer = (typeof ANSWERS)[number];

/** How a package, a page and a game's script begin. */
const MADE_HERE = /^\s*(PK|<|\/\*! Fliperama)/;
/** A link, perhaps in a message. With a tab it would be a cell of a list. */
const LINK = /^[^\t]*?((?:https?|file):\S*#v\d+(?:\.|%2E)[^\t]*)$/i;
const HAS_LIST = /<(table|[uod]l)[\s>]/i;
const SNIFFED_BYTES = 2_000;

export const holdsGame = (text: string): boolean => MADE_HERE.test(text) || LINK.test(text);

/** Takes in whatever is pasted, dropped or opened: a list, pictures, a game or a backup. */
export class Intake {
  #reading: Reading | undefined;
  /** Counts requests and games, so that a slow file can't land on what came after it. */
  #latest = 0;

  constructor(private readonly editor: Editor) {
    let { game } = editor;
    editor.changes.add(() => {
      const { before, rows = [] } = this.#reading ?? {};
      // A question waits for its answer. A review lasts while its list and its step are on show.
      const isOver = before && (editor.page !== 'content' || !isSameList(rows, editor.draft.rows));
      if (editor.game !== game) this.#latest++;
      if (editor.game !== game || isOver) this.#reading = undefined;
      game = editor.game;
    });
  }

  get reading(): Reading | undefined {
    return this.#reading;
  }

  get isAsking(): boolean {
    return Boolean(this.#reading?.rows.length && !this.#reading.before);
  }

  async takeFiles(files: readonly File[]): Promise<void> {
    const [first] = files;
    if (!first) return;
    const { page, wording } = this.editor;
    if (page !== 'results' && files.every(isMedia)) return this.#addMedia(files);
    if (files.length === 1) return this.take(first);
    try {
      if (await takeResults(this.editor, files)) return;
      this.#refuse(wording.text(page === 'results' ? 'resultsNotFound' : 'oneFile'));
    } catch (error) {
      this.#refuse(wording.explainReading(error as Error));
    }
  }

  /** @param answer Given where the place of a paste already says it. */
  async take(input: string | File, answer?: Answer): Promise<void> {
    try {
      if (await this.#open(input)) return;
    } catch (error) {
      return this.#refuseInput(input, error);
    }
    const { page, wording } = this.editor;
    if (page === 'results') return this.#refuse(wording.text('resultsNotFound'));
    await this.#read(input, {});
    if (answer && this.isAsking && !this.#hasDoubts) this.answer(answer);
  }

  /** Reads what was typed in the box, and says whether its author can go on without a look. */
  async takeTyped(): Promise<boolean> {
    const { typed } = this.editor.draft;
    if (!isWritten(typed) || this.#reading) return true;
    await this.take(typed);
    return !this.editor.draft.typed && !this.#hasDoubts;
  }

  get #hasDoubts(): boolean {
    return Boolean(this.#reading?.deck.doubts.some(({ code }) => !/^(heading|title)$/.test(code)));
  }

  /** Reads the same list again. If the table has been edited since, this asks what to do with it. */
  async correct(change: ReadOptions): Promise<void> {
    const earlier = this.#reading;
    if (earlier) await this.#read(earlier.input, { ...earlier.options, ...change }, earlier);
  }

  answer(answer: Answer): void {
    const { editor } = this;
    const { draft, wording } = editor;
    const reading = this.#reading;
    if (!reading) return;
    this.#reading = undefined;
    const { title } = reading.deck;
    if (answer === 'addRows') return this.#add({ ...draft, ...this.#boxAfter(reading) }, reading);
    if (answer === 'replaceRows') {
      const rows = withIdsFrom(draft.rows, reading.rows);
      const replaced = editor.withList({ ...reading, rows }, title);
      return editor.replace({ ...replaced, ...this.#boxAfter(reading) }, wording.text('replaced'));
    }
    if (reading.input === draft.typed) editor.change({ typed: undefined });
    const fresh = { ...editor.withList(reading, title), id: newKey(), typed: undefined };
    editor.add(fresh, wording.text('newGame'));
  }

  accept(): void {
    this.#reading = undefined;
    this.editor.tell(undefined);
  }

  /** Leaves the draft as it was before the list was read. */
  discard(): void {
    const before = this.#reading?.before;
    this.accept();
    if (before) this.editor.replace(before);
  }

  /** Puts a pasted column into the second side of the pairs, from a row down. */
  fillDown(first: number, lines: readonly string[]): void {
    const { draft, wording } = this.editor;
    const rows = lines.reduce(
      (filled, text, offset) => withFace(filled, first + offset, 'answer', { text }),
      draft.rows,
    );
    const told = wording.text('filled', { count: lines.length });
    this.editor.replace({ ...draft, rows, isSample: false }, told);
  }

  /** Says whether it was a game, a backup or results. */
  async #open(input: string | File): Promise<boolean> {
    const file = new Blob([input]);
    const start = await file.slice(0, SNIFFED_BYTES).text();
    if (isBackup(start)) return restore(this.editor, await file.text()).then(() => true);
    // The script and the pictures in a game's file may look like damaged codes.
    if (await takeResults(this.editor, [input], MADE_HERE.test(start))) return true;
    if (!holdsGame(start)) return false;
    const link = MADE_HERE.test(start) ? undefined : LINK.exec(await file.text())?.[1];
    try {
      await takeBack(this.editor, await reopen(link ?? input));
      return true;
    } catch (error) {
      // A workbook is a zip too, and the importer knows better what is wrong with a broken one.
      const isNoGame = error instanceof SetupError && error.code === 'no-game';
      const isPage = /^\s*<(!doctype|html)/i.test(start);
      const isBare = isPage && !HAS_LIST.test(await file.text());
      if (isNoGame ? !isBare : start.startsWith('PK')) return false;
      throw error;
    }
  }

  async #read(input: string | File, chosen: ReadOptions, earlier?: Reading): Promise<void> {
    const { editor } = this;
    const ticket = ++this.#latest;
    try {
      const readDeck = await loadDeckReader();
      const kind = editor.page === 'myGames' ? undefined : contentKindOf(editor.draft.game);
      const deck = await readList(readDeck, input, kind, { locale: navigator.language, ...chosen });
      const spellings = earlier?.spellings ?? (await spellingsOf(input, deck));
      const items = await Promise.all(deck.items.map(toNewItem));
      if (ticket !== this.#latest) return;
      if (!kind) this.#beginGameFor(firstRecipeFor(deck.kind === 'prizes' ? 'prizes' : 'pairs'));
      const { rows, languages } = toContent(items);
      const cleared = hasOwnRows(editor.draft) ? undefined : editor.game.lastWhen(hasOwnRows);
      const content = { rows: cleared ? withIdsFrom(cleared.rows, rows) : rows, languages };
      this.#show({ input, options: chosen, deck, spellings, ...content }, earlier);
    } catch (error) {
      this.#refuseInput(input, error);
    }
  }

  /** Only a sample, or an unedited reading of the same list, gives way without a question. */
  #show(reading: Reading, earlier: Reading | undefined): void {
    const { editor } = this;
    const { draft } = editor;
    const { title } = reading.deck;
    const { rows, languages } = reading;
    this.#reading = undefined;
    editor.goTo('content');
    let before: Draft | undefined;
    if (earlier?.before && earlier.rows === draft.rows && rows.length) {
      before = earlier.before;
      const { heading } = draft.attributes;
      const isListTitle = heading === earlier.deck.title;
      editor.change(withTitle({ ...draft, rows, languages }, isListTitle ? title : heading));
    } else if (!hasOwnRows(draft) && rows.length) {
      before = draft;
      editor.replace({ ...editor.withList(reading, title), ...this.#boxAfter(reading) });
    }
    this.#reading = { ...reading, before };
    editor.tell(undefined);
  }

  /** The box is emptied only by its own text becoming rows. */
  #boxAfter({ input }: Reading): Partial<Draft> {
    return input === this.editor.draft.typed ? { typed: undefined } : {};
  }

  #beginGameFor(starter: string): void {
    this.editor.begin(this.editor.inSameLook(starter), 'content');
  }

  #add(draft: Draft, more: Content): void {
    const { text } = this.editor.wording;
    const { rows } = addRows(draft, more);
    const count = rows.length - draft.rows.filter((row) => rows.includes(row)).length;
    const repeats = more.rows.length - count;
    const told = [text('addedRows', { count }), repeats ? text('repeats', { count: repeats }) : ''];
    this.editor.replace({ ...draft, rows }, told.join(' ').trim());
  }

  /** Each picture or sound becomes a row, named after its file. */
  async #addMedia(files: readonly File[]): Promise<void> {
    const { editor } = this;
    try {
      const media = await Promise.all(files.map(readMedia));
      if (!contentKindOf(editor.draft.game)) this.#beginGameFor(FIRST_STARTER);
      const isPairs = contentKindOf(editor.draft.game) === 'pairs';
      const items = files
        .map(wordsIn)
        .map((text, index): Item =>
          isPairs
            ? { prompt: { ...media[index], alt: text }, answer: { text } }
            : { prompt: { ...media[index], text } },
        );
      editor.goTo('content');
      const { draft } = editor;
      const host = hasOwnRows(draft) ? draft : editor.withList({ rows: [], languages: [] });
      this.#add(host, toContent(items));
    } catch (error) {
      this.#refuse(describeMediaRefusal(error, editor.wording));
    }
  }

  #refuseInput(input: string | File, error: unknown): void {
    const { wording } = this.editor;
    if (error instanceof ImporterNotLoaded) return this.#refuse(wording.text('noImporter'));
    const cause =
      error instanceof DamagedBackup
        ? wording.text('damagedBackup')
        : error instanceof SetupError
          ? wording.explain(error)
          : wording.explainReading(error as Error);
    this.#refuse(
      typeof input === 'string'
        ? wording.text('unreadableText', { cause })
        : wording.text('unreadableFile', { cause, file: input.name }),
    );
  }

  #refuse(text: string): void {
    this.editor.tell({ text, isError: true });
  }
}

const withSmallPicture = async (face: Partial<Face>): Promise<Partial<Face>> =>
  face.image ? { ...face, image: await scaleEmbedded(face.image) } : face;

/** The importer's ids are the items' words, which are too long for a link. */
const toNewItem = async (item: Item): Promise<Item> => ({
  ...item,
  id: undefined,
  prompt: await withSmallPicture(item.prompt),
  ...(item.answer && { answer: await withSmallPicture(item.answer) }),
});
