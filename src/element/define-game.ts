import { html, isServer, LitElement, type TemplateResult } from 'lit';
import { define } from '../design/define.js';
import { Localizer } from '../language/localizer.js';
import type { OnDemand } from '../loading/on-demand.js';
import { sharedDictionaries } from '../locales/shared.js';

/** A module that a tag on the page needs from the start, or `false` in its place. */
export type Need = OnDemand<unknown> | false;

export interface GameClass extends CustomElementConstructor {
  needs?(tag: Element): Need[];
}

/** The last of what the games need to have arrived in Safari (16.4), Chrome (111) and Firefox. */
const canPlay = (): boolean =>
  'attachInternals' in HTMLElement.prototype &&
  CSS.supports('color', 'color-mix(in srgb, red, red)');

/** Stands in for a game, and uses nothing that could be missing. */
class OldBrowserNotice extends LitElement {
  readonly #localizer = new Localizer<'oldBrowser'>(this, () => ({
    sections: [],
    dictionaries: [sharedDictionaries],
  }));

  protected override render(): TemplateResult {
    const localizer = this.#localizer;
    return html`<p lang=${localizer.language} dir="auto">${localizer.text('oldBrowser')}</p>`;
  }
}

/** Fetches what some tags need, if any of it is missing. The promise never rejects. */
export function loadNeeds(game: GameClass, tags: Element[]): Promise<unknown> | undefined {
  const loading = tags
    .flatMap((each) => game.needs?.(each) ?? [])
    .flatMap((need) => (need && !need.module ? need.load() : []));
  return loading.length ? Promise.allSettled(loading) : undefined;
}

/**
 * Registers a game, or in a browser too old to play it, one sentence that says so. It first fetches
 * what the page's tags need, so that a script which awaits `whenDefined` finds their games whole.
 */
export function defineGame(tag: string, game: GameClass): void {
  if (isServer) return define(tag, game);
  // A class can be registered only once.
  if (!canPlay()) return define(tag, class extends OldBrowserNotice {});
  const loading = loadNeeds(game, [...document.getElementsByTagName(tag)]);
  if (loading) void loading.then(() => define(tag, game));
  else define(tag, game);
}
