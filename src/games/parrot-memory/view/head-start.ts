import { afterPaint } from '../../../element/after-paint.js';

/**
 * Lets a pressed card begin to turn a frame before the game is redrawn. Its face is out of sight
 * for the first quarter of the turn, which the browser goes on with while the rest is drawn.
 */
export class HeadStart {
  /** What the next update must wait for, if anything. */
  pending: Promise<void> | undefined;

  give(card: Element): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const classes = card.querySelector('.flip')?.classList;
    classes?.add('turning');
    this.pending = new Promise((resolve) =>
      afterPaint(() => {
        // The update follows in this same task, and keeps the card turning.
        classes?.remove('turning');
        this.pending = undefined;
        resolve();
      }),
    );
  }
}
