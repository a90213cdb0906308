import { asSwitch, text, type Option } from '../engine/options.js';
import type { GameRecord, RecordError } from '../engine/record.js';

/** `persist`: a switch, or the name of a slot. */
export const persistOption: Option<boolean | string> = {
  fallback: false,
  parse: (input) => asSwitch(input) ?? text().parse(input) ?? true,
};

const UNAVAILABLE = "The game can't be saved, because this page's storage is blocked or full.";

/** One game's place in `localStorage`. Nothing here throws: failures go to `onFailure`. */
export class SaveSlot {
  /** What this page last read or wrote, to notice what another tab has stored since. */
  #known: string | null = null;
  /** Whether what is stored is some other game than the one in play. */
  #foreign = false;
  /** Whether the stored value is the only copy of something that couldn't be opened. */
  #locked = false;

  constructor(
    readonly name: string,
    private readonly onFailure: (message: string) => void,
  ) {}

  /** Opens the stored record, if it has changed since this page last read or wrote it. */
  openNew(open: (record: string) => void): void {
    const stored = this.#read();
    if (stored === this.#known) return;
    this.#known = stored;
    this.#foreign = this.#locked = false;
    if (stored === null) return;
    try {
      open(stored);
    } catch (error) {
      const { cause, message } = error as RecordError;
      this.#foreign = true;
      // A game made with other options is sound, and they may yet arrive as children or properties.
      if (cause !== 'seed' && cause !== 'options') this.#keepAside(stored, message);
    }
  }

  write(record: GameRecord): void {
    const json = JSON.stringify(record);
    // Writing back what was just read could land after another tab's next move, and undo it.
    if (this.#locked || json === this.#known || !this.#write('', json)) return;
    this.#known = json;
    this.#foreign = false;
  }

  /** Writes, unless that would overwrite another game or a newer one. */
  offer(record: GameRecord): void {
    if (!this.#foreign && this.#read() === this.#known) this.write(record);
  }

  /** Reads text kept beside the record, such as the player's name. */
  readNote(topic: string): string | null {
    return this.#read(`-${topic}`);
  }

  /** Keeps text beside the record. `null` removes it. */
  writeNote(topic: string, note: string | null): void {
    this.#write(`-${topic}`, note);
  }

  #keepAside(value: string, reason: string): void {
    let copy = 1;
    while ((this.readNote(`kept-${copy}`) ?? value) !== value) copy++;
    this.#locked = !this.#write(`-kept-${copy}`, value);
    const key = this.#key(this.#locked ? '' : `-kept-${copy}`);
    this.onFailure(`${reason} It is kept in localStorage as "${key}".`);
  }

  #key(suffix: string): string {
    return `fliperama${suffix}:${this.name}`;
  }

  #read(suffix = ''): string | null {
    try {
      return localStorage.getItem(this.#key(suffix));
    } catch {
      this.onFailure(UNAVAILABLE);
      return null;
    }
  }

  #write(suffix: string, value: string | null): boolean {
    try {
      if (value === null) localStorage.removeItem(this.#key(suffix));
      else localStorage.setItem(this.#key(suffix), value);
      return true;
    } catch {
      this.onFailure(UNAVAILABLE);
      return false;
    }
  }
}
