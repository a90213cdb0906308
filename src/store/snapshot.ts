import { Listeners } from './listeners.js';

/** A value that is kept until it is outdated, and those who redraw when it is. */
export class Snapshot<Value> {
  readonly subscribers = new Listeners();
  #value: Value | undefined;
  #isNotifyDue = false;

  constructor(private readonly take: () => Value) {}

  get value(): Value {
    return (this.#value ??= this.take());
  }

  /** Subscribers hear of it at the next `notify`, so that none sees a move half made. */
  outdate(): void {
    this.#value = undefined;
    this.#isNotifyDue = true;
  }

  notify(): void {
    if (!this.#isNotifyDue) return;
    this.#isNotifyDue = false;
    this.subscribers.call();
  }
}
