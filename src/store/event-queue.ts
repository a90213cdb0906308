import { copyJson } from '../engine/json.js';
import type { EventHost } from './environment.js';
import { Listeners } from './listeners.js';

/** Delivers events strictly in order, even when a listener causes more of them. */
export class EventQueue {
  readonly #listeners = new Listeners<{ type: string; detail: object }>();
  readonly #waiting: (() => unknown)[] = [];
  #isFlushing = false;

  constructor(
    private readonly game: string,
    private readonly host?: EventHost,
  ) {}

  on(wanted: string, listener: (detail: object) => unknown): () => void {
    return this.#listeners.add(({ type, detail }) => type !== wanted || listener(detail));
  }

  push(type: string, detail: object): void {
    this.#waiting.push(this.#prepare(type, detail));
  }

  /** Holds a place for an event whose detail is known only once its consequences are queued. */
  reserve(): (type: string, detail: object) => void {
    const place = this.#waiting.length;
    return (type, detail) => this.#waiting.splice(place, 0, this.#prepare(type, detail));
  }

  /** Runs a task in turn with the events. Out of the page it is dropped: it would come too late. */
  pushTask(task: () => unknown): void {
    if (this.#isOpen) this.#waiting.push(task);
  }

  /** Delivers a cancelable event at once, and returns whether everyone let it pass. */
  request(type: string, detail: object): boolean {
    return this.#prepare(type, detail, true)();
  }

  flush(): void {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    while (this.#isOpen && this.#waiting.length) this.#waiting.shift()?.();
    this.#isFlushing = false;
  }

  get #isOpen(): boolean {
    return this.host?.isConnected() ?? true;
  }

  #prepare(type: string, fields: object, cancelable = false): () => boolean {
    const detail = copyJson({ game: this.game, ...fields });
    return () => {
      const isAllowed = this.#listeners.call({ type, detail });
      return (this.host?.dispatch(type, detail, cancelable) ?? true) && isAllowed;
    };
  }
}
