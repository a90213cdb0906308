import type { Deck, DeckFace, ReadOptions } from '../../import/types.js';
import { reopen, SetupError } from '../../publish/outputs/index.js';
import {
  contentKindOf,
  filledRows,
  toContent,
  toDraft,
  withCard,
  withoutBlanks,
  type Draft,
  type Row,
} from '../model/draft.js';
import { hasOwnRows, setAside, withAttribute } from '../model/starters.js';
import { loadDeckReader } from './deck-reader.js';
import type { Editor } from './editor.js';
import { describeMediaRefusal, isMedia, readMedia, scaleEmbedded, wordsIn } from './media.js';
import { readList, titleAbove } from './read-list.js';
import { spellingsOf, type Spelling } from './spellings.js';

/** A list that was read into the draft, and can still be read in another way. */
export interface Reading {
  readonly input: string | File;
  readonly options: ReadOptions;
  readonly deck: Deck;
  readonly before: Draft;
  /** Whether the list was added to the author's earlier rows, or took their place. */
  readonly keepsRows: boolean;
  /** The rows that it left in the draft. */
  readonly rows: readonly Row[];
  readonly spellings: readonly Spelling[];
}

type Request = Pick<Reading, 'input' | 'options' | 'before' | 'keepsRows'> &
  Partial<Pick<Reading, 'spellings'>>;

/** How a package, a page and a link begin. */
const MADE_HERE = /^\s*(PK|<|(https?|file):\S*#)/;
const SNIFFED_BYTES = 2_000;

/** Takes in whatever is pasted, dropped or opened: a list, pictures, or a game that was made here. */
export class Intake {
  #reading: Reading | undefined;
  /** Counts requests, so that a slow file can't overwrite what came after it. */
  #latest = 0;
  /** The title that the last list brought, which goes when another list takes its place. */
  #listTitle: string | undefined;

  constructor(private readonly editor: Editor) {
    editor.changes.add(() => {
      if (editor.step !== 'content') this.#reading = undefined;
    });
  }

  /** It lasts while its step is on show. */
  get reading(): Reading | undefined {
    return this.#reading;
  }

  async takeFiles(files: readonly File[]): Promise<void> {
    const [first] = files;
    if (!first) return;
    if (files.every(isMedia)) return this.#addMedia(files);
    if (files.length === 1) return this.take(first);
    this.#refuse(this.editor.wording.text('oneFile'));
  }

  async take(input: string | File, keepsRows = false): Promise<void> {
    try {
      if (await this.#reopen(input)) return;
    } catch (error) {
      return this.#refuseInput(input, error);
    }
    await this.#read({ input, options: {}, before: this.editor.draft, keepsRows });
  }

  /** Reads the same list again, as its author corrects it. */
  async correct(change: ReadOptions, keepsRows?: boolean): Promise<void> {
    const reading = this.#reading;
    if (!reading) return;
    await this.#read({
      ...reading,
      options: { ...reading.options, ...change },
      keepsRows: keepsRows ?? reading.keepsRows,
    });
  }

  accept(): void {
    this.#reading = undefined;
    this.editor.tell(undefined);
  }

  undo(): void {
    const before = this.#reading?.before;
    this.#reading = undefined;
    this.editor.change(before ?? {});
  }

  /** Puts a pasted column into one side of the pairs, from a row down. */
  fillDown(first: number, side: number, lines: readonly string[]): void {
    const { draft, wording } = this.editor;
    const rows = lines.reduce(
      (filled, text, offset) => withCard(filled, first + offset, side, { text }),
      draft.rows,
    );
    this.editor.replace({ rows, isSample: false }, wording.text('filled', { count: lines.length }));
  }

  async #reopen(input: string | File): Promise<boolean> {
    const start = await new Blob([input]).slice(0, SNIFFED_BYTES).text();
    if (!MADE_HERE.test(start)) return false;
    try {
      const { setup, form, passMark } = await reopen(input);
      const delivery = withoutBlanks({
        folder: this.editor.draft.delivery.folder,
        formAddress: form?.action,
        asksName: form && Boolean(form.nameLabel),
        passMark: passMark?.toString(),
      });
      this.#reading = undefined;
      this.editor.goTo('content');
      const { draft, wording } = this.editor;
      const aside = setAside(draft, this.editor.ownTitle(draft), setup.game);
      this.editor.replace({ ...toDraft(setup, delivery), aside }, wording.text('reopened'));
      return true;
    } catch (error) {
      // A workbook is a zip too, and the importer knows better what is wrong with a broken one.
      const isNoGame = error instanceof SetupError && error.code === 'no-game';
      const isPage = /^\s*<(!doctype|html)/i.test(start);
      if (isNoGame ? !isPage : start.startsWith('PK')) return false;
      throw error;
    }
  }

  async #read(request: Request): Promise<void> {
    const ticket = ++this.#latest;
    const readDeck = await loadDeckReader();
    if (!readDeck) return this.#refuse(this.editor.wording.text('noImporter'));
    try {
      const { input, before } = request;
      const options = { locale: navigator.language, ...request.options };
      const deck = await readList(readDeck, input, contentKindOf(before.game), options);
      const spellings = request.spellings ?? (await spellingsOf(input, deck));
      const faces = await Promise.all(deck.faces.map(withSmallPicture));
      if (ticket !== this.#latest) return;
      const draft = faces.length ? this.#withFaces(request, deck, faces) : before;
      this.#reading = { ...request, deck, spellings, rows: draft.rows };
      this.editor.goTo('content');
      this.editor.change(
        this.editor.draft.game === draft.game ? this.#contentOf(draft, request) : draft,
      );
    } catch (error) {
      this.#refuseInput(request.input, error);
    }
  }

  /** A correction leaves alone a title that was typed since the list was first read. */
  #contentOf(draft: Draft, { before }: Request): Partial<Draft> {
    const { rows, languages, isSample } = draft;
    return this.editor.draft === before ? draft : { rows, languages, isSample };
  }

  #withFaces({ before, keepsRows }: Request, deck: Deck, faces: readonly DeckFace[]): Draft {
    const host = this.#withRoomForRows(before, deck.kind === 'prizes' ? 'promotion' : 'vocabulary');
    const isForReels = contentKindOf(host.game) === 'symbols';
    const content = toContent(isForReels ? faces.map(withoutTerms) : faces);
    if (keepsRows && hasOwnRows(host)) {
      return { ...host, rows: [...filledRows(host.rows), ...content.rows] };
    }
    return this.#withTitle({ ...this.editor.withoutRows(host), ...content }, titleAbove(deck));
  }

  #withTitle(draft: Draft, title: string | undefined): Draft {
    const own = this.editor.ownTitle(draft);
    if (own ? own !== this.#listTitle : !title) return draft;
    this.#listTitle = title;
    return { ...draft, attributes: withAttribute(draft.attributes, 'heading', title) };
  }

  /** A game that takes no list gives way to one that does. */
  #withRoomForRows(draft: Draft, starter: string): Draft {
    return contentKindOf(draft.game) ? draft : this.editor.movedTo(starter, draft);
  }

  /** Each picture or sound becomes a row, named after its file. */
  async #addMedia(files: readonly File[]): Promise<void> {
    const { editor } = this;
    try {
      const media = await Promise.all(files.map(readMedia));
      const host = this.#withRoomForRows(editor.draft, 'vocabulary');
      const added = files.map((file, index): Row => {
        const text = wordsIn(file);
        const card = media[index];
        return contentKindOf(host.game) === 'pairs'
          ? [{ ...card, alt: text }, { text }]
          : [{ ...card, text }];
      });
      const kept = hasOwnRows(host) ? host : editor.withoutRows(host);
      editor.goTo('content');
      editor.replace(
        { ...kept, rows: [...filledRows(kept.rows), ...added] },
        editor.wording.text('addedRows', { count: added.length }),
      );
    } catch (error) {
      this.#refuse(describeMediaRefusal(error, editor.wording));
    }
  }

  #refuseInput(input: string | File, error: unknown): void {
    const { wording } = this.editor;
    const cause =
      error instanceof SetupError ? wording.explain(error) : wording.explainReading(error as Error);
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

const withoutTerms = ({ text, image, alt, weight }: DeckFace): DeckFace => ({
  text,
  image,
  alt,
  weight,
});

const withSmallPicture = async (face: DeckFace): Promise<DeckFace> =>
  face.image ? { ...face, image: await scaleEmbedded(face.image) } : face;
