import type { GameStorage } from '../environment.js';

const UNAVAILABLE = "The game can't be saved, because this page's storage is blocked or full.";
const MOST_BACKUPS = 8;

/** The keys in storage that belong to one slot. Nothing here throws: failures go to `onFailure`. */
export class SaveSlot {
  constructor(
    readonly name: string,
    private readonly storage: GameStorage,
    private readonly onFailure: (message: string) => void,
  ) {}

  /** The record of the game that was played last. */
  readLatest(): string | null {
    return this.#read(this.#key());
  }

  writeLatest(record: string): boolean {
    return this.#write(this.#key(), record);
  }

  /** Reads text kept beside the record, such as the player's name. */
  readNote(topic: string): string | null {
    return this.#read(this.#key(topic));
  }

  /** Keeps text beside the record, and returns whether there was room. `null` removes it. */
  writeNote(topic: string, note: string | null): boolean {
    return this.#write(this.#key(topic), note);
  }

  /** Copies a value that can't be opened to a key of its own, and returns whether there was room. */
  backUp(value: string, reason: string, from?: string): boolean {
    const topic = (index: number): string => `kept-${index + 1}`;
    const kept = Array.from({ length: MOST_BACKUPS }, (_, index) => this.readNote(topic(index)));
    let place = kept.indexOf(value);
    if (place < 0) place = kept.indexOf(null);
    if (place < 0) {
      // The oldest goes, and the others move up.
      place = MOST_BACKUPS - 1;
      kept.slice(1).forEach((each, index) => this.writeNote(topic(index), each));
    }
    const isKept = kept[place] === value || this.writeNote(topic(place), value);
    const key = this.#key(isKept ? topic(place) : from);
    this.onFailure(`${reason} It is kept in localStorage as "${key}".`);
    return isKept;
  }

  #key(topic?: string): string {
    return `fliperama${topic ? `-${topic}` : ''}:${this.name}`;
  }

  #read(key: string): string | null {
    try {
      return this.storage.getItem(key);
    } catch {
      this.onFailure(UNAVAILABLE);
      return null;
    }
  }

  #write(key: string, value: string | null): boolean {
    try {
      if (value === null) this.storage.removeItem(key);
      else this.storage.setItem(key, value);
      return true;
    } catch {
      this.onFailure(UNAVAILABLE);
      return false;
    }
  }
}
