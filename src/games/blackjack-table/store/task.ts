import type { Clock } from '../../../store/clock.js';
import { attempt } from '../rules/coach/attempt.js';

/** Half a frame, so that cards keep moving and presses are answered meanwhile. */
const SLICE_MS = 8;

/** Some of the coach's work, done in slices. The first is done at once, and is often enough. */
export class Task<Result> {
  /** `undefined` until the work is done. */
  result: Result | undefined;
  #cancel: (() => void) | undefined;

  /** @param onLateResult Hears a result that took more than the first slice. */
  constructor(
    private readonly work: () => Result,
    private readonly clock: Clock,
    private readonly onLateResult: (result: Result) => void,
  ) {
    this.#slice();
  }

  cancel(): void {
    this.#cancel?.();
  }

  #slice(): void {
    const end = this.clock.now() + SLICE_MS;
    this.result = attempt(this.work, () => this.clock.now() > end);
    if (this.result !== undefined) return;
    this.#cancel = this.clock.after(0, () => {
      this.#slice();
      if (this.result !== undefined) this.onLateResult(this.result);
    });
  }
}
