// What protects a game from its page and from slips of the hand. None of it is needed to draw one.
import { nothing, render, type LitElement } from 'lit';
import { keepKeys } from './accessibility/key-keeper.js';
import { guardAgainstRepeats } from './accessibility/repeat-guard.js';
import { ColorFallbacks } from './host-page/color-fallbacks.js';
import { TranslationGuard } from './host-page/translation-guard.js';

const guarded = new WeakSet<LitElement>();

/** Call it as a game is about to be drawn. Calling it again does nothing. */
export function guard(game: LitElement): void {
  if (guarded.has(game)) return;
  guarded.add(game);
  const root = game.renderRoot as ShadowRoot;
  // What a translator has done unseen can't be undone, so the game is drawn afresh.
  if (root.querySelector('font')) render(nothing, root, game.renderOptions);
  new TranslationGuard(game);
  new ColorFallbacks(game);
  guardAgainstRepeats(root);
  keepKeys(root);
}
