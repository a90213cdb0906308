import type { OptionTable } from '../../engine/options.js';
import { sameJson } from '../../engine/json.js';
import { Listeners } from '../../store/listeners.js';
import { sampleTitles, Wording, type Language } from '../texts/wording.js';
import {
  NO_CONTENT,
  withCard,
  withoutBlanks,
  type Card,
  type Draft,
  type Row,
} from '../model/draft.js';
import { reviewDraft, type Review } from '../model/review.js';
import { NEEDS, type Setting } from '../model/settings.js';
import {
  carryOver,
  hasOwnRows,
  startDraft,
  titleForOwnRows,
  withAttribute,
} from '../model/starters.js';

export const STEPS = ['choose', 'content', 'settings', 'look', 'takeAway'] as const;
export type Step = (typeof STEPS)[number];

const FIRST_STARTER = 'vocabulary';

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** The draft before the change that this tells of. */
  readonly undo?: Draft;
}

/** The draft, and every change to it. It knows no markup. */
export class Editor {
  readonly changes = new Listeners<void>();
  #wording: Wording;
  #draft: Draft;
  #step: Step = 'choose';
  #notice: Notice | undefined;
  #editedRow = 0;
  readonly #reviews = new WeakMap<Draft, Review>();

  constructor(
    private readonly optionsOf: (game: string) => OptionTable,
    language: Language,
  ) {
    this.#wording = new Wording(language);
    this.#draft = this.start(FIRST_STARTER);
  }

  get wording(): Wording {
    return this.#wording;
  }

  get draft(): Draft {
    return this.#draft;
  }

  get step(): Step {
    return this.#step;
  }

  get notice(): Notice | undefined {
    return this.#notice;
  }

  /** The index of the row that was last typed in. */
  get editedRow(): number {
    return this.#editedRow;
  }

  get review(): Review {
    const draft = this.#draft;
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

  goTo(step: Step): void {
    this.#step = step;
    this.tell(undefined);
  }

  tell(notice: Notice | undefined): void {
    this.#notice = notice;
    this.changes.call();
  }

  /** A plain edit. It ends the offer to undo, which would now take this edit with it. */
  change(change: Partial<Draft>): void {
    this.#draft = { ...this.#draft, ...change };
    this.tell(undefined);
  }

  /** A change that takes something away, and so is told of and can be undone. */
  replace(change: Partial<Draft>, text: string): void {
    const undo = this.#draft;
    this.#draft = { ...undo, ...change };
    this.tell({ text, undo });
  }

  undo(): void {
    this.change(this.#notice?.undo ?? {});
  }

  /** A sample that nobody has touched follows the builder's language. */
  speak(language: Language): void {
    const { starter } = this.#draft;
    const isUntouched = sameJson(this.#draft, this.start(starter));
    this.#wording = new Wording(language);
    this.change(isUntouched ? this.start(starter) : {});
  }

  choose(starter: string): void {
    const before = this.#draft;
    this.#step = 'content';
    if (starter === before.starter) return this.tell(undefined);
    const draft = this.movedTo(starter, before);
    if (!hasOwnRows(before) && !this.#hasOwnSettings(before)) return this.change(draft);
    const listsFate = hasOwnRows(draft) && draft.rows === before.rows ? 'listKept' : 'listAside';
    this.replace(draft, this.#wording.text(hasOwnRows(before) ? listsFate : 'settingsReplaced'));
  }

  startOver(): void {
    this.#step = 'choose';
    this.replace(this.start(FIRST_STARTER), this.#wording.text('startedOver'));
  }

  /** Sets an option's attribute, or with `undefined` leaves it to the game. */
  set({ name, attribute }: Setting, typed: string | undefined): void {
    const needed = typed === undefined ? {} : NEEDS[name];
    const attributes = withAttribute({ ...needed, ...this.#draft.attributes }, attribute, typed);
    this.change({ attributes });
  }

  setCard(row: number, side: number, change: Card): void {
    const { rows } = this.#draft;
    this.#editedRow = Math.min(row, rows.length);
    this.change({ rows: withCard(rows, this.#editedRow, side, change), isSample: false });
  }

  removeRow(row: number): void {
    const rows = this.#draft.rows.filter((_, index) => index !== row);
    const change = rows.length ? { rows } : this.withoutRows(this.#draft);
    this.replace(change, this.#wording.text('removedRow', { row: row + 1 }));
  }

  /** Makes the wheel commiserate on these rows, where it would celebrate. */
  markAsLosses(losses: readonly Row[]): void {
    const asLoss = (row: Row): Row => row.map((card) => ({ ...card, outcome: 'loss' }));
    this.change({
      rows: this.#draft.rows.map((row) => (losses.includes(row) ? asLoss(row) : row)),
    });
  }

  clearRows(): void {
    this.replace(this.withoutRows(this.#draft), this.#wording.text('cleared'));
  }

  withoutRows(draft: Draft): Draft {
    const heading = this.ownTitle(draft) ?? titleForOwnRows(draft);
    const attributes = withAttribute(draft.attributes, 'heading', heading);
    return { ...draft, ...NO_CONTENT, attributes };
  }

  /** The title, unless it is a sample's in any of the builder's languages. */
  ownTitle({ starter, attributes: { heading } }: Draft): string | undefined {
    return sampleTitles(starter).includes(heading) ? undefined : heading;
  }

  movedTo(starter: string, draft: Draft): Draft {
    const moved = carryOver(draft, this.start(starter), this.ownTitle(draft));
    const left = this.#hasOwnSettings(draft) ? draft.attributes : undefined;
    const settingsAside = withoutBlanks({ ...draft.settingsAside, [draft.starter]: left });
    return { ...moved, settingsAside };
  }

  #hasOwnSettings({ starter, attributes }: Draft): boolean {
    return !sameJson(attributes, this.start(starter).attributes);
  }

  /** Sets the language of one side of every pair. */
  setLanguage(side: number, language: string): void {
    const { rows, languages } = this.#draft;
    const unmarked = (card: Card, index: number): Card =>
      index === side ? withoutBlanks({ ...card, lang: undefined }) : card;
    this.change({
      languages: [0, 1].map((each) => (each === side ? language : (languages[each] ?? ''))),
      rows: rows.map((row) => row.map(unmarked)),
    });
  }

  /** A game or a recipe as it begins, in the builder's language. */
  start(starter: string): Draft {
    return startDraft(starter, this.#wording.language, this.#wording.starter(starter));
  }
}
