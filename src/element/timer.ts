import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { PausableClock, systemClock } from '../store/clock.js';

/** One timeout, for a view, that stands still while its host is out of the page. */
export class Timer implements ReactiveController {
  readonly #clock = new PausableClock(systemClock);
  #cancel: (() => void) | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#clock.pause();
    host.addController(this);
  }

  get pending(): boolean {
    return this.#cancel !== undefined;
  }

  /** Runs `task` after a delay, in place of any task still pending. */
  start(milliseconds: number, task: () => void): void {
    this.cancel();
    this.#cancel = this.#clock.after(milliseconds, () => {
      this.#cancel = undefined;
      task();
    });
  }

  cancel(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  hostConnected(): void {
    this.#clock.resume();
  }

  hostDisconnected(): void {
    this.#clock.pause();
  }
}
