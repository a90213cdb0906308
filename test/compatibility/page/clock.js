/** Lets promises, and so Lit's updates, run out. It doesn't depend on timers. */
export const settle = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** Takes over the page's timeouts and clocks, which then move only through `advance`. */
export class FakeClock {
  now = 0;
  #timers = new Map();
  #lastHandle = 0;

  constructor() {
    const epoch = Date.now();
    performance.now = () => this.now;
    Date.now = () => epoch + this.now;
    window.clearTimeout = (handle) => this.#timers.delete(handle);
    window.setTimeout = (task, delay = 0) => {
      this.#timers.set(++this.#lastHandle, { task, due: this.now + Math.max(delay, 0) });
      return this.#lastHandle;
    };
  }

  async advance(milliseconds) {
    const end = this.now + milliseconds;
    for (let next; (next = this.#nextTimer(end));) {
      const [handle, { task, due }] = next;
      this.#timers.delete(handle);
      this.now = due;
      task();
      await settle();
    }
    this.now = end;
  }

  #nextTimer(end) {
    return [...this.#timers]
      .filter(([, { due }]) => due <= end)
      .sort(([, first], [, second]) => first.due - second.due)[0];
  }
}
