import { openDB, type IDBPDatabase } from 'idb';

const DATABASE = 'fliperama-builder';
const STORE = 'records';

/** A key that begins so is a name for its value, which therefore needn't be written twice. */
export const MEDIA = 'media';

type StorageFault = 'storageFull' | 'storageBlocked';

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * Values by key, in IndexedDB. What can't be written waits in memory, is read from there like the
 * rest, and is tried again with the next write. So full or blocked storage loses nothing while the
 * page is open.
 */
export class Records {
  fault: StorageFault | undefined;
  readonly #unsaved = new Map<string, unknown>();
  #database: IDBPDatabase | undefined;
  #saving = Promise.resolve();

  /** @param onWrite Called when a write has ended, well or badly. */
  constructor(private readonly onWrite: () => void) {}

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    return (this.#unsaved.get(key) ?? (await this.#use((all) => all.get(STORE, key)))) as Value;
  }

  /** The values whose keys begin with a prefix, by the rest of their keys. */
  async under<Value>(prefix: string): Promise<Map<string, Value>> {
    const unsaved = [...this.#unsaved].filter(([key]) => key.startsWith(prefix));
    const stored = await this.#use(async (database) => {
      const { store } = database.transaction(STORE);
      const range = startingWith(prefix);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return keys.map((key, index) => [String(key), values[index]] as const);
    });
    const all = [...(stored ?? []), ...unsaved];
    return new Map(all.map(([key, value]) => [key.slice(prefix.length), value as Value]));
  }

  /** Writes all of these or none. It never rejects: see `fault`. */
  set(values: Readonly<Record<string, unknown>> = {}): Promise<void> {
    for (const [key, value] of Object.entries(values)) this.#unsaved.set(key, value);
    return (this.#saving = this.#saving.then(() => this.#save()));
  }

  async deleteUnder(prefixes: readonly string[]): Promise<void> {
    for (const key of this.#unsaved.keys()) {
      if (prefixes.some((prefix) => key.startsWith(prefix))) this.#unsaved.delete(key);
    }
    await this.#use((database) => {
      const { store, done } = database.transaction(STORE, 'readwrite');
      return Promise.all([done, ...prefixes.map((prefix) => store.delete(startingWith(prefix)))]);
    });
    if (!this.hasUnsaved) this.fault = undefined;
    await this.set();
    this.onWrite();
  }

  async #save(): Promise<void> {
    const batch = [...this.#unsaved];
    if (batch.length === 0) return;
    await this.#use(async (database) => {
      const { store, done } = database.transaction(STORE, 'readwrite');
      const writes = batch.map(async ([key, value]) => {
        const isThere = key.startsWith(MEDIA) && (await store.getKey(key));
        if (!isThere) await store.put(value, key);
      });
      await Promise.all([done, ...writes]);
      for (const [key, value] of batch) {
        if (this.#unsaved.get(key) === value) this.#unsaved.delete(key);
      }
      this.fault = undefined;
    });
    this.onWrite();
  }

  async #use<Result>(
    task: (database: IDBPDatabase) => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      this.#database ??= await openDB(DATABASE, 1, {
        upgrade: (database) => database.createObjectStore(STORE),
        terminated: () => (this.#database = undefined),
      });
      return await task(this.#database);
    } catch (error) {
      const isFull = (error as Error).name === 'QuotaExceededError';
      this.fault = isFull ? 'storageFull' : 'storageBlocked';
      return undefined;
    }
  }
}
