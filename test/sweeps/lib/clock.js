import { showScene } from '../../support/in-page.js';

/** Runs in the page: each timeout comes due in its turn, but without its wait. */
function startSkipping() {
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
  addEventListener('scene-shown', () => {
    clearTimeout(turn);
    Object.assign(window, { setTimeout, clearTimeout });
  });
  runNext();
}

/**
 * Shows a scene without waiting out its delays. Those still under way when it has been reached
 * never end, so that it doesn't change between one check and the next.
 */
export async function showSceneAtOnce(page, tag, name) {
  await page.evaluate(startSkipping);
  await showScene(page, tag, name);
}
