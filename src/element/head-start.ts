// A press whose answer begins with one motion gets that on screen a frame before the game is redrawn.
// The browser goes on with the motion while the rest is drawn.
import { withHosts } from '../language/nearest-lang.js';
import { afterPaint } from './after-paint.js';

/** For each game, what its next update must wait for. */
export const headStarts = new WeakMap<object, Promise<void>>();

/** @param mover What sets off when it has the class `name`. The update must keep it going. */
export function giveHeadStart(
  game: Element,
  press: Event,
  mover?: Element | null,
  name = '',
): void {
  if (!press.isTrusted || matchMedia('(prefers-reduced-motion)').matches) return;
  mover?.classList.add(name);
  // A game that shows this one waits too.
  const games = withHosts(game);
  const painted = new Promise<void>(afterPaint).then(() => {
    // The update follows in this same task.
    mover?.classList.remove(name);
    for (const each of games) headStarts.delete(each);
  });
  for (const each of games) headStarts.set(each, painted);
}
