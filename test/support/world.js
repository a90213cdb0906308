// A clock and a storage for stores that run in Node.

/** A clock that moves only when told to. */
export class TestClock {
  date = '2027-03-01';
  #now = 0;
  #alarms = new Set();

  now() {
    return this.#now;
  }

  today() {
    return this.date;
  }

  after(milliseconds, task) {
    const alarm = { time: this.#now + milliseconds, task };
    this.#alarms.add(alarm);
    return () => this.#alarms.delete(alarm);
  }

  pass(milliseconds) {
    const end = this.#now + milliseconds;
    for (let next; (next = this.#next()) && next.time <= end;) {
      this.#alarms.delete(next);
      this.#now = next.time;
      next.task();
    }
    this.#now = end;
  }

  nextDay() {
    this.date = new Date(Date.parse(this.date) + 86_400_000).toISOString().slice(0, 10);
  }

  #next() {
    return [...this.#alarms].sort((one, other) => one.time - other.time)[0];
  }
}

/** Like `localStorage`, with a quota in characters. */
export class TestStorage {
  quota = Infinity;

  constructor(entries) {
    this.items = new Map(entries);
  }

  get size() {
    return [...this.items].reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  }

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  setItem(key, value) {
    const growth = value.length - (this.items.get(key)?.length ?? -key.length);
    if (growth > 0 && this.size + growth > this.quota) throw new Error('The quota is used up.');
    this.items.set(key, value);
  }

  removeItem(key) {
    this.items.delete(key);
  }
}

export const newWorld = () => ({ clock: new TestClock(), storage: new TestStorage() });

/** Logs some of a store's events, as `{type, ...detail}`. */
export function hear(store, ...types) {
  const log = [];
  for (const type of types) store.on(type, (detail) => void log.push({ type, ...detail }));
  return log;
}
