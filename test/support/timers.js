/** The test runner waits this long for a click or a key, and must not be hurried. */
const TEST_RUNNER_TIMEOUT = 20_000;

/** Shortens every timeout for the tests of a suite, and counts those still to run. */
export function useFastTimers(speed = 25) {
  const { setTimeout: set, clearTimeout: clear } = window;
  const pending = new Set();

  beforeEach(() => {
    pending.clear();
    window.setTimeout = (task, delay = 0) => {
      if (delay >= TEST_RUNNER_TIMEOUT) return set(task, delay);
      const handle = set(() => pending.delete(handle) && task(), delay / speed);
      pending.add(handle);
      return handle;
    };
    window.clearTimeout = (handle) => {
      pending.delete(handle);
      clear(handle);
    };
  });

  afterEach(() => Object.assign(window, { setTimeout: set, clearTimeout: clear }));

  return {
    pending,
    /** Waits for as long as the games take to live through this many milliseconds. */
    pass: (milliseconds) => new Promise((resolve) => set(resolve, milliseconds / speed)),
  };
}
