import { html, isServer, LitElement, type TemplateResult } from 'lit';
import { define } from '../design/define.js';
import { Localizer } from '../language/localizer.js';
import { sharedDictionaries } from '../locales/shared.js';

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

/** Registers a game, or in a browser too old to play it, one sentence that says so. */
export function defineGame(tag: string, game: CustomElementConstructor): void {
  // A class can be registered only once.
  define(tag, isServer || canPlay() ? game : class extends OldBrowserNotice {});
}
