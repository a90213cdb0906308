import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { copyText } from '../../../element/clipboard.js';
import { button } from '../../../design/button.js';
import type { SlotsController } from '../controller.js';
import type { SlotsWording } from './text.js';

const AMOUNTS = [10, 50, 100];

/** The simulated top-up, in a native modal, which the browser keeps above anything on the page. */
export class TopupDialog implements ReactiveController {
  #copied = false;

  constructor(
    private readonly host: LitElement,
    private readonly game: SlotsController,
    private readonly text: SlotsWording,
  ) {
    host.addController(this);
  }

  open(): void {
    this.#copied = false;
    this.host.requestUpdate();
    // Not every browser focuses a clicked button, and focus returns to where it was.
    this.#find('[part~=topup]')?.focus();
    this.#find<HTMLDialogElement>('dialog')?.showModal();
  }

  /** Out of the page a dialog stops being modal, but would stay open. */
  hostDisconnected(): void {
    this.#close();
  }

  render(credits: number): TemplateResult {
    const { text } = this;
    return html`
      <dialog
        part="dialog"
        aria-labelledby="topup"
        aria-describedby="simulation"
        @keydown=${keepEscape}
      >
        <h2 id="topup">${text('topup')}</h2>
        <p id="simulation">${text('simulation')}</p>
        <div class="pix">
          <p>${text('pix')}</p>
          <code>${text('pixCode')}</code>
          ${button({ label: text(this.#copied ? 'copied' : 'copyCode'), onPress: () => this.#copy() })}
        </div>
        <div class="amounts">
          ${AMOUNTS.map((count) =>
            button({
              label: text('add', { count }),
              primary: true,
              onPress: () => this.game.requestTopup(count),
            }),
          )}
        </div>
        <p role="status">${text('balance', { count: credits })}</p>
        ${button({ label: text('close'), onPress: () => this.#close() })}
      </dialog>
    `;
  }

  async #copy(): Promise<void> {
    this.#copied = await copyText(this.#find('code') as HTMLElement);
    this.host.requestUpdate();
  }

  #close(): void {
    this.#find<HTMLDialogElement>('dialog')?.close();
  }

  #find<Found extends HTMLElement>(selector: string): Found | null {
    return this.host.renderRoot.querySelector(selector);
  }
}

/** The page may have a layer of its own that closes on Escape. */
function keepEscape(event: KeyboardEvent): void {
  if (event.key === 'Escape') event.stopPropagation();
}
