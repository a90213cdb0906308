import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { copyText } from '../../element/clipboard.js';
import { button } from '../../design/button.js';
import type { Wording } from '../../language/messages.js';
import type { DatedCoupon } from '../store/winnings.js';

export { couponStyles as styles } from './coupon.styles.js';

export interface TicketLook {
  /** Each place that shows coupons needs a name of its own. */
  readonly place: string;
  readonly locale: string;
  /** Whether they would outlive the page. If not, the player is told to keep them. */
  readonly isSaved: boolean;
  /** Whether copying the first is the main thing that is left to do. */
  readonly isMain?: boolean;
}

/** Draws coupons as tickets, each with a button that copies its code. */
export class CouponView {
  #copied: string | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly text: Wording<'code' | 'copyCode' | 'copied' | 'keepCode' | 'earlierCoupons'>,
  ) {
    host.addEventListener('game-start', () =>
      host.renderRoot.querySelector('.wallet')?.removeAttribute('open'),
    );
  }

  render(coupons: readonly DatedCoupon[], look: TicketLook): TemplateResult {
    return html`
      <div class="coupons scrolls-inside">
        ${coupons.map((coupon, index) => this.#renderTicket(coupon, index, look))}
      </div>
    `;
  }

  /** The same behind a button, which opens them over the stage. */
  renderFolded(coupons: readonly DatedCoupon[], look: TicketLook): TemplateResult {
    const label = this.text('earlierCoupons');
    return html`
      <details class="wallet" part="earlier-coupons">
        <summary title=${label}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M2 6h20v4a2 2 0 0 0 0 4v4H2v-4a2 2 0 0 0 0-4zM15 9v1m0 4v1" />
          </svg>
          <span class="unseen">${label}</span> ${coupons.length}
        </summary>
        <div class="wallet-sheet">
          <p aria-hidden="true">${label}</p>
          ${this.render(coupons, look)}
        </div>
      </details>
    `;
  }

  #renderTicket({ code, prize, day }: DatedCoupon, index: number, look: TicketLook): unknown {
    const { host, text } = this;
    const id = `${look.place}-code-${index}`;
    const copy = async (): Promise<void> => {
      const source = host.renderRoot.querySelector(`#${id}`) as HTMLElement;
      this.#copied = (await copyText(source)) ? code : undefined;
      host.requestUpdate();
    };
    const date =
      day &&
      new Date(day).toLocaleDateString(look.locale, { dateStyle: 'medium', timeZone: 'UTC' });
    return html`
      <div class="coupon" part="coupon">
        <p class="coupon-code" .style=${`--_length:${code.length}`}>
          <span>${date ?? text('code')}${prize && ' · '}<bdi>${prize}</bdi></span>
          <b id=${id} part="code" dir="ltr" translate="no" .textContent=${code}></b>
        </p>
        ${button({
          label: text(this.#copied === code ? 'copied' : 'copyCode'),
          part: 'copy-code',
          primary: look.isMain && index === 0,
          describedBy: id,
          onPress: copy,
        })}
        ${look.isSaved || index > 0 ? nothing : html`<p class="coupon-note">${text('keepCode')}</p>`}
      </div>
    `;
  }
}
