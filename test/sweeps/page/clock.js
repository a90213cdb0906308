/**
 * Makes each timeout come due in its turn, but without its wait, until a scene has been shown.
 * Those still pending then never run, so that the scene doesn't change between two checks.
 */
export function skipDelays() {
  const { setTimeout, clearTimeout } = window;
  const pending = new Map();
  let now = 0;
  let lastHandle = 1e6;
  let turn;

  function runNext() {
    turn = setTimeout(runNext, 4);
    const [next] = [...pending].sort(([, one], [, other]) => one.time - other.time);
    if (!next) return;
    const [handle, { time, task }] = next;
    // A long wait is taken in steps, so that it doesn't overtake work that is paced by frames.
    now = Math.min(time, now + 100);
    if (now === time && pending.delete(handle)) task();
  }

  window.setTimeout = (task, delay = 0) => {
    pending.set(++lastHandle, { time: now + delay, task });
    return lastHandle;
  };
  window.clearTimeout = (handle) => pending.delete(handle);
  addEventListener(
    'scene-shown',
    () => {
      clearTimeout(turn);
      Object.assign(window, { setTimeout, clearTimeout });
    },
    { once: true },
  );
  runNext();
}
