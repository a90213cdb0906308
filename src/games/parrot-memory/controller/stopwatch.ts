import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Counts real time, and stands still while its host is out of the page. */
export class Stopwatch implements ReactiveController {
  #counted = 0;
  #runningSince: number | undefined;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  get milliseconds(): number {
    const since = this.#runningSince;
    return this.#counted + (since === undefined ? 0 : performance.now() - since);
  }

  set milliseconds(milliseconds: number) {
    this.#counted = milliseconds;
    if (this.#runningSince !== undefined) this.#runningSince = performance.now();
  }

  hostConnected(): void {
    this.#runningSince = performance.now();
  }

  hostDisconnected(): void {
    this.#counted = this.milliseconds;
    this.#runningSince = undefined;
  }
}
