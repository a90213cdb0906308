import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { copyText } from '../../element/clipboard.js';
import { button } from '../../design/button.js';
import type { Wording } from '../../language/messages.js';

/** Draws coupons as tickets, styled by `couponStyles`, each with a button that copies its code. */
export class CouponView {
  #copied: string | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly text: Wording<'code' | 'copyCode' | 'copied' | 'keepCode'>,
  ) {}

  /** @param isSaved Whether they would outlive the page. If not, the player is told to keep them. */
  render(codes: readonly string[], isSaved: boolean, place: string): TemplateResult {
    return html`
      <div class="coupons scrolls-inside">
        ${codes.map((code, index) => this.#renderTicket(code, `${place}-code-${index}`, isSaved || index > 0))}
      </div>
    `;
  }

  #renderTicket(code: string, id: string, isQuiet: boolean): TemplateResult {
    const { host, text } = this;
    const copy = async (): Promise<void> => {
      const source = host.renderRoot.querySelector(`#${id}`) as HTMLElement;
      this.#copied = (await copyText(source)) ? code : undefined;
      host.requestUpdate();
    };
    return html`
      <div class="coupon" part="coupon">
        <p class="coupon-code" .style=${`--_length:${code.length}`}>
          <span>${text('code')}</span>
          <b id=${id} part="code" dir="ltr" translate="no" .textContent=${code}></b>
        </p>
        ${button({
          label: text(this.#copied === code ? 'copied' : 'copyCode'),
          part: 'copy-code',
          describedBy: id,
          onPress: copy,
        })}
        ${isQuiet ? nothing : html`<p class="coupon-note">${text('keepCode')}</p>`}
      </div>
    `;
  }
}
