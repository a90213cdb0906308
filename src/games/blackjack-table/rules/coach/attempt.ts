// The coach remembers every sum that it finishes. So any of its work can be broken off at any
// moment and simply asked for again, which lets a page do it in slices, without a worker.

const TIME_UP = /* @__PURE__ */ new Error('Time is up.');

let isTimeUp: (() => boolean) | undefined;

/** Runs some of the coach's work until it is done, or time is up. Then it gives `undefined`. */
export function attempt<Result>(work: () => Result, timeUp: () => boolean): Result | undefined {
  isTimeUp = timeUp;
  try {
    return work();
  } catch (error) {
    if (error === TIME_UP) return undefined;
    throw error;
  } finally {
    isTimeUp = undefined;
  }
}

/** Marks a point just after progress was kept, at which an `attempt` may be broken off. */
export function checkpoint(): void {
  if (isTimeUp?.()) throw TIME_UP;
}
