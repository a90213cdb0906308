import type { ErrorCode } from '../engine/events.js';
import type { OnDemand } from './on-demand.js';

interface Game {
  refresh(): void;
  fail(code: ErrorCode, message: string): void;
}

/** Loads a module for one game, which it redraws when that is done or tells if it has failed. */
export class Loader<Module> {
  #loading: Promise<void> | undefined;
  #hasFailed = false;

  constructor(
    private readonly game: Game,
    private readonly source: OnDemand<Module>,
  ) {}

  get module(): Module | undefined {
    return this.source.module;
  }

  get failed(): boolean {
    return this.#hasFailed && !this.module;
  }

  /** Asks for it, and tells whether it is still on its way. */
  isAwaited(): boolean {
    return !this.request() && !this.#hasFailed;
  }

  /** Gives the module if it is here. If not, asks for it, but not again after a failure. */
  request(): Module | undefined {
    if (!this.module && !this.#hasFailed) void this.load();
    return this.module;
  }

  /** Loads it, again if that has failed. The promise never rejects. */
  load(): Promise<void> {
    return (this.#loading ??= this.source.load().then(
      () => this.game.refresh(),
      (error: Error) => {
        this.#loading = undefined;
        this.#hasFailed = true;
        this.game.fail('remote', error.message);
      },
    ));
  }
}
