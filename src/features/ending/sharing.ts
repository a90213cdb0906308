import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import type { FeatureHost } from '../feature.js';
import type { EndingLook } from './look.js';
import { pageAddress } from './page-address.js';

/** Hands one game's result to the device's share sheet, or else to the clipboard. */
export class Sharing {
  /** Whether there is a share sheet, and the page hasn't been refused it. */
  hasSheet = typeof navigator.share === 'function';
  #copying: 'done' | 'failed' | undefined;

  constructor(private readonly host: FeatureHost) {}

  /** It shows only where the page may not copy, and the player must do so by hand. */
  renderText(summary: string, streak: number | undefined): TemplateResult {
    const { shareUrl } = this.host.options();
    const lines = [
      streak && `🔥 ${this.host.text('streakIs', { streak })}`,
      shareUrl === null ? pageAddress() : this.#ownAddress,
    ].map((line) => (line ? `\n${line}` : ''));
    const isHidden = this.#copying !== 'failed';
    const look = isHidden ? 'ending-text unseen' : 'ending-text';
    // prettier-ignore
    return html`<p class=${look} aria-hidden=${isHidden}><span id="summary">${summary}</span>${lines.join('')}</p>`;
  }

  renderButton({ hasOwnAction }: EndingLook): unknown {
    if (hasOwnAction && !this.#ownAddress) return nothing;
    const action = this.hasSheet ? 'shareResult' : 'copy';
    return button({
      label: this.host.text(this.#copying === 'done' ? 'copied' : action),
      onPress: () => this.#share(),
      primary: !hasOwnAction,
      part: 'share',
    });
  }

  /** Opens the share sheet, and gives whether the text went out. If there is none, calls `copy`. */
  async offer(text: string, copy: () => Promise<void>): Promise<boolean> {
    if (this.hasSheet) {
      try {
        // An address goes in the text: given both, many apps keep only the address.
        await navigator.share({ text });
        return true;
      } catch (error) {
        // The player has closed the share sheet, or has it open still.
        if (/^(Abort|InvalidState)Error$/.test((error as Error).name)) return false;
        this.hasSheet = false;
      }
    }
    await copy();
    return false;
  }

  get #ownAddress(): string | undefined {
    return this.host.options().shareUrl?.replace(/^off$/i, '');
  }

  #share(): void {
    const { element } = this.host;
    const source = element.renderRoot.querySelector('.ending-text') as HTMLElement;
    void this.offer(source.textContent, async () => {
      this.#copying = (await this.host.copy(source)) ? 'done' : 'failed';
      element.requestUpdate();
    });
  }
}
