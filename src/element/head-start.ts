// A press whose answer begins with one motion gets that on screen a frame before the game is redrawn.
// The browser goes on with the motion while the rest is drawn.
import { afterPaint } from './after-paint.js';

/** For each game, what its next update must wait for. */
export const headStarts = new WeakMap<object, Promise<void>>();

/** @param mover What sets off when it has the class `name`. The update must keep it going. */
export function giveHeadStart(game: object, press: Event, mover?: Element | null, name = ''): void {
  if (!press.isTrusted || matchMedia('(prefers-reduced-motion)').matches) return;
  mover?.classList.add(name);
  const painted = new Promise<void>(afterPaint).then(() => {
    // The update follows in this same task.
    mover?.classList.remove(name);
    headStarts.delete(game);
  });
  headStarts.set(game, painted);
}
