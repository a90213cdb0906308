// Art that play doesn't need is left out of a game's first frame, so that its controls come sooner.
import { isServer, nothing, type ReactiveControllerHost } from 'lit';
import { afterPaint } from './after-paint.js';

const stages = new WeakMap<ReactiveControllerHost, 'left out' | 'shown'>();

/** Whether this is the game's first frame. If so, it is drawn again once that is painted. */
export function isFirstFrame(game: ReactiveControllerHost): boolean {
  if (stages.get(game) === 'shown') return false;
  if (!isServer && !stages.has(game)) afterPaint(() => showOrnaments(game));
  stages.set(game, 'left out');
  return true;
}

/** Gives the art, unless this is the game's first frame. It must take no room of its own. */
export const ornament = (game: ReactiveControllerHost, art: unknown): unknown =>
  isFirstFrame(game) ? nothing : art;

export function showOrnaments(game: ReactiveControllerHost): void {
  if (stages.get(game) === 'left out') game.requestUpdate();
  stages.set(game, 'shown');
}
