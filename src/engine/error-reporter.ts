import type { ErrorCode } from './events.js';
import type { Problem } from './options.js';

/** Tells the page's script of each failure, and its author, in the console, once. */
export class ErrorReporter {
  readonly #warned = new Set<string>();
  #problems: readonly Problem[] = [];

  constructor(
    private readonly game: string,
    private readonly emit: (detail: { code: ErrorCode; message: string }) => void,
  ) {}

  report(code: ErrorCode, message: string): void {
    // eslint-disable-next-line no-restricted-globals -- The console is no part of a game's outcome.
    if (!this.#warned.has(message)) console.warn(`<${this.game}> ${message}`);
    this.#warned.add(message);
    this.emit({ code, message });
  }

  /** For a lasting condition, which would otherwise be reported at every move. */
  reportOnce(code: ErrorCode, message: string): void {
    if (!this.#warned.has(message)) this.report(code, message);
  }

  /** Reports those of the present problems that weren't there last time, once they have their words. */
  reportNew(present: readonly Problem[]): void {
    const problems = present.filter(({ error }) => error?.message !== '');
    for (const { code, message } of problems) {
      if (!this.#problems.some((known) => known.message === message)) this.report(code, message);
    }
    this.#problems = problems;
  }
}
