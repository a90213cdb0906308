import type { ErrorCode } from '../../engine/events.js';

export interface Reporter {
  fail(code: ErrorCode, message: string): void;
}

/** Remembers which of an author's pictures and sounds are broken, and reports each once. */
export class BrokenMedia {
  readonly #addresses = new Set<string>();

  /** @param game Updates its host as it hears of a failure. */
  constructor(private readonly game: Reporter) {}

  has(address: string): boolean {
    return this.#addresses.has(address);
  }

  add(kind: 'picture' | 'sound', address: string): void {
    if (this.has(address)) return;
    this.#addresses.add(address);
    const message = `The ${kind} "${address.slice(0, 200)}" didn't load: check its address.`;
    this.game.fail('content', message);
  }
}
