import { isObject } from '../../engine/json.js';
import { largest } from '../../engine/results/bits.js';
import {
  checksumOf,
  listIdOf,
  WIDTHS,
  writeResult,
  type HandedResult,
  type ItemOutcome,
} from '../../engine/results/code.js';
import type { FeatureHost } from '../feature.js';

const TOPIC = 'hand-in';

/** The `report` of a game over a list. */
interface Report {
  readonly seconds: number;
  readonly items: readonly { id: string; prompt: string; answer: string; outcome: ItemOutcome }[];
}

/** What a game's record doesn't say of its end. It holds no name, as the next pupil may be here. */
export interface Note extends Pick<HandedResult, 'play' | 'date' | 'seconds'> {
  /** Stands for the result that it is true of. A game that plays on may come to another. */
  readonly about: string;
  /** Whether its code has been shared, copied, saved or sent. */
  readonly isHandedIn?: boolean;
  /** The checksum of the code that the author's address has taken. */
  readonly sent?: string;
}

/** A finished game's result. It is noted once, beside the saved game, so a reload gives the same code. */
export class Finish {
  #note: Note | undefined;
  /** By the store's clock. A game that was taken up half way has none. */
  #startedAt: number | undefined;

  constructor(private readonly host: FeatureHost) {
    const store = host.store();
    if (store.match.moves.length === 0) this.#startedAt = store.clock.now();
    store.replacements.add((origin) => {
      if (origin === 'continued') return;
      this.#note = undefined;
      this.#startedAt = origin === 'new' ? store.clock.now() : undefined;
      // A fixed seed doesn't tell a second attempt from the first.
      if (origin === 'new') store.slot?.writeNote(TOPIC, null);
    });
  }

  get items(): Report['items'] {
    return this.#report?.items ?? [];
  }

  get grade(): number | null {
    return this.host.store().result?.grade ?? null;
  }

  get #report(): Report | undefined {
    return (this.host.element as { report?: Report }).report;
  }

  /** The first call after the game's end notes the time. */
  takeNote(): Note {
    const { match, clock } = this.host.store();
    const about = checksumOf(
      `${[match.seed, this.grade, this.items.map(({ outcome }) => outcome)]}`,
    );
    if (this.#note?.about !== about) this.#note = this.#readStored();
    if (this.#note?.about === about) return this.#note;
    const timed = this.#startedAt === undefined ? null : (clock.now() - this.#startedAt) / 1000;
    return this.#write({
      about,
      play: Math.floor(Math.random() * largest(WIDTHS.play)),
      date: Date.now(),
      seconds: this.#report?.seconds ?? timed,
    });
  }

  /** Adds to a note, unless another game's has taken its place since. */
  amend({ play }: Note, change: Partial<Note>): void {
    if (this.#note?.play === play) this.#write({ ...this.#note, ...change });
  }

  code(name: string): string {
    const { items, grade } = this;
    const game = this.host.store().rules.name;
    const outcomes = items.map(({ outcome }) => outcome);
    return writeResult({ ...this.takeNote(), name, game, list: listIdOf(items), grade, outcomes });
  }

  #write(note: Note): Note {
    this.host.store().slot?.writeNote(TOPIC, JSON.stringify(note));
    return (this.#note = note);
  }

  #readStored(): Note | undefined {
    try {
      const note: unknown = JSON.parse(this.host.store().slot?.readNote(TOPIC) ?? '');
      return isObject(note) ? (note as unknown as Note) : undefined;
    } catch {
      return undefined;
    }
  }
}
