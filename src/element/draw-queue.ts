// Of many games that arrive together, the first few are drawn at once. The others keep their room and
// follow one a frame, so that a long page appears as soon as a short one and stays responsive.
import { afterPaint } from './after-paint.js';

const DRAWN_AT_ONCE = 5;

/** The games that wait, in the order of their arrival, each with what releases it. */
const waiting = new Map<Element, () => void>();
let arrivals = 0;
let viewport: IntersectionObserver | undefined;

/** Gives what a game must wait for before it is first drawn, if anything. */
export function waitForTurn(game: Element): Promise<void> | undefined {
  // A hidden page has no frames to wait for.
  if (document.hidden) return undefined;
  if (arrivals++ === 0) afterPaint(drawNext);
  if (arrivals <= DRAWN_AT_ONCE) return undefined;

  const room = Object.assign(document.createElement('div'), { className: 'reserved-room' });
  game.shadowRoot?.append(room);
  addEventListener('beforeprint', drawAll);
  document.addEventListener('visibilitychange', drawAll);
  viewport ??= new IntersectionObserver(drawThoseInView);
  viewport.observe(game);
  return new Promise((resolve) =>
    waiting.set(game, () => {
      room.remove();
      resolve();
    }),
  );
}

/** Ends a game's wait, and returns whether it was waiting. */
export function skipQueue(game: Element): boolean {
  viewport?.unobserve(game);
  waiting.get(game)?.();
  return waiting.delete(game);
}

function drawNext(): void {
  const [next] = waiting.keys();
  if (!next) return void (arrivals = 0);
  skipQueue(next);
  afterPaint(drawNext);
}

// The observer lives as long as the page. A closure in `waitForTurn` would keep a game alive with it.
function drawThoseInView(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting } of entries) if (isIntersecting) skipQueue(target);
}

function drawAll(): void {
  for (const game of waiting.keys()) skipQueue(game);
}
