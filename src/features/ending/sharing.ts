import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import type { FeatureHost } from '../feature.js';
import type { EndingLook } from './look.js';

/** Hands one game's result to the device's share sheet, or else to the clipboard. */
export class Sharing {
  #canShare = typeof navigator.share === 'function';
  #copying: 'done' | 'failed' | undefined;

  constructor(private readonly host: FeatureHost) {}

  /** It shows only where the page may not copy, and the player must do so by hand. */
  renderText(summary: string): TemplateResult {
    const { shareUrl } = this.host.options();
    const look = this.#copying === 'failed' ? 'ending-text' : 'ending-text unseen';
    // prettier-ignore
    return html`<p class=${look}><span id="summary">${summary}</span>${shareUrl ? `\n${shareUrl}` : nothing}</p>`;
  }

  renderButton({ hasOwnAction }: EndingLook): unknown {
    if (hasOwnAction && !this.host.options().shareUrl) return nothing;
    const action = this.#canShare ? 'shareResult' : 'copy';
    return button({
      label: this.host.text(this.#copying === 'done' ? 'copied' : action),
      onPress: () => this.#share(),
      primary: !hasOwnAction,
      part: 'share',
    });
  }

  async #share(): Promise<void> {
    const { element } = this.host;
    const source = element.renderRoot.querySelector('.ending-text') as HTMLElement;
    if (this.#canShare) {
      try {
        // The address goes in the text: given both, many apps keep only the address.
        return await navigator.share({ text: source.textContent });
      } catch (error) {
        // The player has closed the share sheet, or has it open still.
        if (/^(Abort|InvalidState)Error$/.test((error as Error).name)) return;
        this.#canShare = false;
      }
    }
    this.#copying = (await this.host.copy(source)) ? 'done' : 'failed';
    element.requestUpdate();
  }
}
