import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** One timeout that stands still while its host is out of the page. */
export class Timer implements ReactiveController {
  #task: (() => void) | undefined;
  #remaining = 0;
  #resumedAt = 0;
  #handle: ReturnType<typeof setTimeout> | undefined;
  #connected = false;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  get pending(): boolean {
    return this.#task !== undefined;
  }

  /** Runs `task` after a delay, in place of any task still pending. */
  start(milliseconds: number, task: () => void): void {
    this.cancel();
    this.#task = task;
    this.#remaining = milliseconds;
    if (this.#connected) this.hostConnected();
  }

  cancel(): void {
    clearTimeout(this.#handle);
    this.#task = undefined;
  }

  /** Runs the pending task now. */
  finish(): void {
    const task = this.#task;
    this.cancel();
    task?.();
  }

  hostConnected(): void {
    this.#connected = true;
    this.#resumedAt = performance.now();
    if (this.#task) this.#handle = setTimeout(() => this.finish(), this.#remaining);
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.#remaining -= performance.now() - this.#resumedAt;
    clearTimeout(this.#handle);
  }
}
