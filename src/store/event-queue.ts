import { copyJson } from '../engine/json.js';

/** Dispatches events strictly in order, even when a listener causes more of them. */
export class EventQueue {
  readonly #waiting: CustomEvent[] = [];
  #flushing = false;

  constructor(
    private readonly target: Element,
    private readonly game: string,
  ) {}

  create(type: string, detail: unknown, cancelable = false): CustomEvent {
    return new CustomEvent(type, {
      detail: copyJson({ game: this.game, ...(detail as object) }),
      bubbles: true,
      composed: true,
      cancelable,
    });
  }

  push(type: string, detail: unknown): void {
    this.#waiting.push(this.create(type, detail));
  }

  /** Holds a place for an event whose detail is known only once its consequences are queued. */
  reserve(): (type: string, detail: unknown) => void {
    const place = this.#waiting.length;
    return (type, detail) => this.#waiting.splice(place, 0, this.create(type, detail));
  }

  /** Dispatches what is waiting. Events keep waiting while the target is out of the page. */
  flush(): void {
    if (this.#flushing) return;
    this.#flushing = true;
    while (this.target.isConnected && this.#waiting.length) {
      this.target.dispatchEvent(this.#waiting.shift() as Event);
    }
    this.#flushing = false;
  }
}
