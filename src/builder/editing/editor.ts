import type { Face } from '../../content/rules/faces.js';
import { sameJson, withoutBlanks } from '../../engine/json.js';
import type { OptionTable } from '../../engine/options.js';
import { isForSending } from '../../publish/game-setup.js';
import { Listeners } from '../../store/listeners.js';
import type { Library } from '../library/library.js';
import { OpenGame } from '../library/open-game.js';
import {
  contentKindOf,
  hasOwnRows,
  hostingOf,
  newKey,
  withAttribute,
  withTitle,
  type Delivery,
  type Draft,
} from '../model/draft.js';
import { fitIn } from '../model/fit.js';
import { reviewDraft, type Review } from '../model/review.js';
import {
  codeOf,
  isSameList,
  SIDES,
  withFace,
  withRow,
  type Content,
  type Row,
  type Side,
} from '../model/rows.js';
import { needsOf, type Setting } from '../model/settings.js';
import { firstRecipeFor, gameOf, startDraft } from '../model/starters.js';
import { sampleTitles, Wording } from '../texts/wording.js';

export const STEPS = ['choose', 'content', 'settings', 'look', 'takeAway'] as const;
export type Step = (typeof STEPS)[number];
export type Page = Step | 'myGames' | 'results';

export const FIRST_STARTER = firstRecipeFor('pairs');

const HOSTING_RECORD = 'hosting';

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** Takes back what this tells of. */
  readonly undo?: () => unknown;
}

const hasPairs = ({ game }: Draft): boolean => contentKindOf(game) === 'pairs';

/** The game that is open, and every change to it. It knows no markup. */
export class Editor {
  readonly changes = new Listeners<void>();
  #wording: Wording;
  #game: OpenGame<Page>;
  #page: Page = 'choose';
  #notice: Notice | undefined;
  #editedRow = 0;
  /** What the author last said of their site, with which each new game begins. */
  #hosting: Delivery = {};
  /** The author's title as the game was opened, or as its list was last replaced. */
  #earlierTitle: string | undefined;
  /** Counts the games that were asked for, so that a slow one can't come after a later one. */
  #openings = 0;
  readonly #reviews = new WeakMap<Draft, Review>();

  constructor(
    private readonly optionsOf: (game: string) => OptionTable,
    language: string,
    readonly library: Library,
  ) {
    this.#wording = new Wording(language);
    this.#game = new OpenGame(library, this.start(FIRST_STARTER));
  }

  get wording(): Wording {
    return this.#wording;
  }

  get game(): OpenGame<Page> {
    return this.#game;
  }

  get draft(): Draft {
    return this.#game.draft;
  }

  get page(): Page {
    return this.#page;
  }

  get notice(): Notice | undefined {
    return this.#notice;
  }

  /** The index of the row that was last typed in. */
  get editedRow(): number {
    return this.#editedRow;
  }

  get review(): Review {
    return this.reviewOf(this.draft);
  }

  reviewOf(draft: Draft): Review {
    const review = this.#reviews.get(draft) ?? reviewDraft(draft, this.optionsOf(draft.game));
    this.#reviews.set(draft, review);
    return review;
  }

  /** The steps that hold something that the game would refuse. */
  get faultySteps(): Step[] {
    const { contentProblem, settings } = this.review;
    const refused = settings.filter(({ refusal }) => refusal);
    const places = refused.map(({ name }) => (name === 'heading' ? 'content' : 'settings'));
    return [...new Set([...(contentProblem ? ['content' as const] : []), ...places])];
  }

  goTo(page: Page): void {
    this.#page = page;
    this.tell(undefined);
  }

  tell(notice: Notice | undefined): void {
    this.#notice = notice;
    this.changes.call();
  }

  /** A game or a recipe as it begins, in the builder's language. */
  start(starter: string): Draft {
    const draft = startDraft(starter, this.#wording.language, this.#wording.starter(starter));
    return { ...draft, delivery: this.#hosting };
  }

  async recallHosting(): Promise<void> {
    this.#hosting = (await this.library.records.get<Delivery>(HOSTING_RECORD)) ?? {};
  }

  /** Shows another game, which joins the library once it is changed or taken away. */
  begin(draft = this.start(FIRST_STARTER), page: Page = 'choose', key?: string): void {
    this.#show(new OpenGame(this.library, draft, key), page);
  }

  /** Puts a new game in the library, and shows it. */
  add(draft: Draft, text: string): void {
    this.begin(draft, 'content');
    this.#game.store();
    this.tell({ text });
  }

  /** Says whether the library has that game. */
  async open(key: string, page: Page = 'content'): Promise<boolean> {
    const opening = ++this.#openings;
    const version = await this.library.latest(key);
    if (version && opening === this.#openings) {
      this.#show(new OpenGame(this.library, version, key), page);
      void this.library.prune(key);
    }
    return Boolean(version);
  }

  #show(game: OpenGame<Page>, page: Page): void {
    this.#openings++;
    this.#game = game;
    this.#editedRow = 0;
    this.#earlierTitle = this.#ownTitle;
    this.goTo(page);
  }

  /** Takes up what another tab has saved. */
  async follow(): Promise<void> {
    if (await this.#game.follow(this.#page))
      this.#offerUndo(this.#wording.text('changedElsewhere'));
  }

  /** @param field Names what is being typed in, so that a run of keys is undone as one. */
  change(change: Partial<Draft>, field?: string): void {
    this.#game.change({ ...this.draft, ...change }, { place: this.#page, field });
    this.tell(undefined);
  }

  /** Changes what the ways out ask for. */
  deliver(change: Delivery): void {
    this.change({ delivery: { ...this.draft.delivery, ...change } }, `${Object.keys(change)}`);
    const uploads = { ...this.#hosting.uploads, ...change.uploads };
    this.#hosting = hostingOf({ ...this.#hosting, ...change, uploads });
    void this.library.records.set({ [HOSTING_RECORD]: this.#hosting });
  }

  /** A change of much at once, which is told of if there is a text for it. */
  replace(draft: Draft, text?: string): void {
    this.#game.change(draft, { place: this.#page, isMilestone: true });
    this.#earlierTitle = this.#ownTitle;
    this.#offerUndo(text);
  }

  #offerUndo(text: string | undefined): void {
    this.tell(text ? { text, undo: () => this.#undoEdit() } : undefined);
  }

  get canUndo(): boolean {
    return Boolean(this.#notice?.undo) || this.#game.canUndo;
  }

  /** Takes back what was last told of, such as the removal of a result, or else the last edit. */
  undo(): void {
    const undo = this.#notice?.undo;
    this.#notice = undefined;
    if (!undo) return this.#undoEdit();
    undo();
    this.changes.call();
  }

  #undoEdit(): void {
    this.goTo(this.#game.undo() ?? this.#page);
  }

  redo(): void {
    this.goTo(this.#game.redo() ?? this.#page);
  }

  /** A sample that nobody has touched follows the builder's language. */
  speak(language: string): void {
    const { draft, isStored, key } = this.#game;
    const { id, delivery } = draft;
    const isUntouched =
      !isStored && sameJson(draft, { ...this.start(draft.starter), id, delivery });
    this.#wording = new Wording(language);
    if (isUntouched) this.begin(this.start(draft.starter), this.#page, key);
    else this.tell(undefined);
  }

  /** Whether the open game can become this one, with its list. If not, that begins a new game. */
  canBecome(starter: string): boolean {
    const { draft, isStored } = this.#game;
    const game = gameOf(starter);
    if (game === draft.game) return isStored;
    if (!hasOwnRows(draft)) return false;
    // Words can go on a wheel, but whoever picks a promotion means to begin one.
    const isSameKind = contentKindOf(game) === contentKindOf(draft.game);
    return isSameKind || (starter === game && fitIn(game, draft).suits);
  }

  choose(starter: string): void {
    const { draft, isStored } = this.#game;
    const { text } = this.#wording;
    if (starter === draft.starter) return this.goTo('content');
    if (this.canBecome(starter)) {
      this.#page = 'content';
      return this.replace(
        this.turnedInto(starter),
        hasOwnRows(draft) ? text('listKept') : undefined,
      );
    }
    this.begin(this.inSameLook(starter), 'content');
    if (isStored) this.tell({ text: text('newGame') });
  }

  /** A new game that is dressed and hosted as the open one is. */
  inSameLook(starter: string): Draft {
    const { look, lang, delivery } = this.draft;
    return {
      ...this.start(starter),
      look,
      lang,
      delivery: { ...this.#hosting, ...hostingOf(delivery) },
    };
  }

  /** The open game as another, with its list and those of the author's settings that suit it. */
  turnedInto(starter: string): Draft {
    const { draft } = this;
    const next = this.start(starter);
    // Coupons mustn't lose their limit of spins by moving to another game.
    const keepsLimits = starter === next.game && hasOwnRows(draft) && draft.rows.some(codeOf);
    const usual = keepsLimits ? {} : this.start(draft.starter).attributes;
    const { rows, languages, isSample } = hasOwnRows(draft) ? draft : next;
    const moved = { ...draft, starter, game: next.game, rows, languages, isSample };
    const own = Object.entries(draft.attributes).filter(([name, value]) => value !== usual[name]);
    const withSettings = (some: typeof own): Draft => ({
      ...moved,
      attributes: { ...next.attributes, ...Object.fromEntries(some) },
    });
    const { settings } = this.reviewOf(withSettings(own));
    const suits = ([name]: [string, string]): boolean =>
      next.game === draft.game ||
      settings.some(({ attribute, refusal }) => attribute === name && !refusal) ||
      (isForSending(name) && hasPairs(next) === hasPairs(draft));
    const title = isSample ? next.attributes.heading : this.#plainTitle(next);
    return withTitle(withSettings(own.filter(suits)), this.#ownTitle ?? title);
  }

  /**
   * The open game with other rows. A title and an id belong to their list, so a new list has its own,
   * unless its author has just written a new title over the old. A list that was cleared, and is
   * pasted again, gets its own back.
   * @param title The one that came with the rows.
   */
  withList({ rows, languages }: Content, title?: string): Draft {
    const { draft } = this;
    const cleared = hasOwnRows(draft) ? undefined : this.#game.lastWhen(hasOwnRows);
    if (cleared && isSameList(cleared.rows, rows)) {
      const back = { ...draft, id: cleared.id, rows, languages, isSample: false };
      return withTitle(back, this.#ownTitle ?? cleared.attributes.heading ?? title);
    }
    const isNewList = hasOwnRows(draft) && !isSameList(draft.rows, rows);
    const isRetitled = this.#earlierTitle && this.#earlierTitle !== this.#ownTitle;
    return withTitle(
      { ...draft, id: isNewList ? newKey() : draft.id, rows, languages, isSample: false },
      (isNewList && !isRetitled ? undefined : this.#ownTitle) ?? title ?? this.#plainTitle(draft),
    );
  }

  /** The title, unless it is a sample's in any of the builder's languages. */
  get #ownTitle(): string | undefined {
    const { starter, attributes } = this.draft;
    return sampleTitles(starter).includes(attributes.heading) ? undefined : attributes.heading;
  }

  /** "Who is next?" suits any names, but "Animals in Spanish" would be wrong over other words. */
  #plainTitle(draft: Draft): string | undefined {
    return hasPairs(draft) ? undefined : this.start(draft.starter).attributes.heading;
  }

  /** Sets an option's attribute, or with `undefined` leaves it to the game. */
  set(setting: Setting, typed: string | undefined): void {
    const { attribute } = setting;
    const needed = typed === undefined ? {} : needsOf(setting);
    const attributes = withAttribute({ ...needed, ...this.draft.attributes }, attribute, typed);
    this.change({ attributes }, attribute);
  }

  setFace(row: number, side: Side, change: Partial<Face>): void {
    const rows = withFace(this.draft.rows, row, side, change);
    this.#setRows(
      rows,
      row,
      'image' in change || 'audio' in change ? undefined : `${side} ${Object.keys(change)}`,
    );
  }

  setRow(row: number, change: Partial<Row>): void {
    this.#setRows(withRow(this.draft.rows, row, change), row, `${Object.keys(change)}`);
  }

  #setRows(rows: readonly Row[], edited: number, field?: string): void {
    this.#editedRow = edited;
    this.change({ rows, isSample: false }, field && `${edited} ${field}`);
  }

  removeRow(row: number): void {
    const rows = this.draft.rows.filter((_, index) => index !== row);
    this.change(rows.length ? { rows } : this.withList({ rows, languages: [] }));
    this.#offerUndo(this.#wording.text('removedRow', { row: row + 1 }));
  }

  clearRows(): void {
    this.replace(this.withList({ rows: [], languages: [] }), this.#wording.text('cleared'));
  }

  setOutcome(indexes: readonly number[], outcome: Face['outcome']): void {
    const rows = indexes.reduce(
      (marked, index) => withFace(marked, index, 'prompt', { outcome }),
      this.draft.rows,
    );
    this.change({ rows, isSample: false });
  }

  /** Sets the language of one side of every pair. */
  setLanguage(side: Side, language: string): void {
    const { rows, languages } = this.draft;
    const unmarked = (row: Row): Row =>
      row[side]?.lang ? { ...row, [side]: withoutBlanks({ ...row[side], lang: undefined }) } : row;
    this.change({
      languages: SIDES.map((each, index) => (each === side ? language : (languages[index] ?? ''))),
      rows: rows.map(unmarked),
    });
  }
}
