import { newKey, type Draft } from '../model/draft.js';
import { contentsOf } from '../model/rows.js';
import type { Library, Version } from './library.js';

/** Keys that are pressed in one field, with no longer gap than this, are one edit. */
const TYPING_PAUSE_MS = 2_000;

interface Edit<Place> {
  /** Where it was made, to show when it is undone. */
  readonly place: Place;
  /** What was typed in, if it was typed. */
  readonly field?: string;
  /** It changes much at once, so the game before it and after it are each a version. */
  readonly isMilestone?: boolean;
}

interface Moment<Place> {
  readonly draft: Draft;
  readonly place: Place;
}

/** Everything of the author's in a draft that would take work to enter again. */
const workIn = ({ isSample, rows, typed, attributes, look }: Draft): string[] =>
  [
    ...(isSample ? [] : rows.flatMap(contentsOf)),
    typed,
    attributes.heading,
    look.logo?.image,
  ].filter((work): work is string => Boolean(work));

/**
 * The game that a tab is editing, with its undo and redo. Each change is saved at once, into a
 * version of this tab's own. A change that would take work out of that version, which no earlier
 * one holds, begins a new version instead. So neither an edit nor another tab can erase anything.
 */
export class OpenGame<Place> {
  #draft: Draft;
  /** The stored version that is on the screen. A sample that nobody has touched has none. */
  #version: Version | undefined;
  #isVersionOpen = false;
  /** The work in the versions that are closed. */
  readonly #kept = new Set<string>();
  readonly #past: Moment<Place>[] = [];
  #future: Moment<Place>[] = [];
  #typing: { field: string; time: number } | undefined;

  constructor(
    private readonly library: Library,
    from: Draft | Version,
    readonly key = newKey(),
  ) {
    this.#draft = 'draft' in from ? from.draft : from;
    this.#version = 'draft' in from ? from : undefined;
    this.#closeVersion();
  }

  get draft(): Draft {
    return this.#draft;
  }

  get isStored(): boolean {
    return Boolean(this.#version);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The game as it is, or else as it last was in this sitting, when something was true of it. */
  lastWhen(isTrue: (draft: Draft) => boolean): Draft | undefined {
    return [...this.#past.map(({ draft }) => draft), this.#draft].findLast(isTrue);
  }

  change(draft: Draft, { place, field, isMilestone }: Edit<Place>): void {
    const [typing, time] = [this.#typing, Date.now()];
    const goesOn = typing && typing.field === field && time - typing.time < TYPING_PAUSE_MS;
    if (!goesOn) this.#past.push({ draft: this.#draft, place });
    if (isMilestone || (!goesOn && this.#wouldLoseWork(draft))) this.#closeVersion();
    this.#future = [];
    this.#typing = field ? { field, time } : undefined;
    this.#save(draft);
    if (isMilestone) this.#closeVersion();
  }

  /** The next key begins an edit of its own. */
  endTyping(): void {
    this.#typing = undefined;
  }

  undo(): Place | undefined {
    return this.#travel(this.#past, this.#future);
  }

  redo(): Place | undefined {
    return this.#travel(this.#future, this.#past);
  }

  /** Keeps the game just as it is now, as a version in the library, even if it is still a sample. */
  store(): void {
    if (!this.isStored) this.#save(this.#draft);
    this.#closeVersion();
  }

  /** Takes up what another tab has saved of this game, and says whether there was any. */
  async follow(place: Place): Promise<boolean> {
    const shown = this.#version;
    const latest = await this.library.latest(this.key);
    const isShown = latest?.name === shown?.name && latest?.time === shown?.time;
    if (isShown || shown !== this.#version) return false;
    if (!latest) {
      // It has been deleted over there, so whatever is done with it here must store it anew.
      this.#version = undefined;
      this.#kept.clear();
      return false;
    }
    this.#closeVersion();
    // However many keys were pressed over there, they are undone here in one step.
    if (this.#typing?.field !== latest.name) this.#past.push({ draft: this.#draft, place });
    this.#typing = { field: latest.name, time: latest.time };
    this.#version = latest;
    this.#draft = latest.draft;
    return true;
  }

  #travel(from: Moment<Place>[], to: Moment<Place>[]): Place | undefined {
    const moment = from.pop();
    if (!moment) return undefined;
    to.push({ ...moment, draft: this.#draft });
    this.endTyping();
    if (this.#wouldLoseWork(moment.draft)) this.#closeVersion();
    this.#save(moment.draft);
    return moment.place;
  }

  #wouldLoseWork(next: Draft): boolean {
    const staying = new Set(workIn(next));
    const before = new Set(workIn(this.#draft));
    const added = [...staying].filter((work) => !before.has(work));
    const isTypedOn = (work: string): boolean => added.some((other) => other.startsWith(work));
    return [...before].some(
      (work) => !staying.has(work) && !this.#kept.has(work) && !isTypedOn(work),
    );
  }

  #closeVersion(): void {
    this.#isVersionOpen = false;
    for (const work of workIn(this.#draft)) this.#kept.add(work);
  }

  #save(draft: Draft): void {
    const last = this.#version;
    const name = last && this.#isVersionOpen ? last.name : newKey();
    // A clock that was put back mustn't make this look older than what it follows.
    this.#version = { name, time: Math.max(Date.now(), (last?.time ?? 0) + 1), draft };
    this.#isVersionOpen = true;
    this.#draft = draft;
    void this.library.save(this.key, this.#version);
  }
}
