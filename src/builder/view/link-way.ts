import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import { makeQr, renderQr, type Qr } from '../../publish/outputs/paper/qr.js';
import { titleOf } from '../../publish/outputs/title.js';
import type { FittedLink } from '../editing/link-pictures.js';
import { isHosted, ownFolder, type Made } from '../editing/take-away.js';
import { readSending } from '../model/sending.js';
import { note, textField } from './controls.js';
import { EditorView } from './editor-view.js';
import { OutputButtons } from './output-buttons.js';
import { sendsNowhereBox } from './sending-form.js';

/** The link, its frame and its QR code, and where the files that it leads to are. */
export class LinkWay extends EditorView {
  static override properties = { made: { attribute: false } };

  declare made: Made<FittedLink> | undefined;
  #qr: Qr | undefined;
  /** It stays open while an address is typed in it. */
  #startsLocal: boolean | undefined;
  readonly #buttons = new OutputButtons(this);

  protected override willUpdate(changed: Map<string, unknown>): void {
    this.#startsLocal ??= !isHosted(this.editor.draft.delivery);
    if (changed.has('made'))
      this.#qr = this.made?.output && makeQr(this.made.output.link, 'screen');
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { folder = '', sendsNowhere } = editor.draft.delivery;
    // A link holds no address to post to.
    const { asks, address } = readSending(editor.review);
    const losesDetails = asks && address;
    const field = { id: 'folder', label: this.text('folder'), help: this.text('folderHelp') };
    return html`
      ${address ? note('info', this.text(asks ? 'linkSendsNoDetails' : 'linkSendsNoResults')) : nothing}
      ${losesDetails ? sendsNowhereBox(editor) : nothing}
      ${losesDetails && !sendsNowhere ? nothing : this.#renderLink()}
      <details class="fold" ?open=${this.#startsLocal}>
        <summary>${this.text('otherFolder')}</summary>
        ${textField(field, {
          value: folder,
          placeholder: this.#startsLocal ? 'https://…' : ownFolder(),
          inputMode: 'url',
          onChange: (typed) => editor.deliver({ folder: typed }),
        })}
      </details>
    `;
  }

  #renderLink(): unknown {
    const notices = this.#buttons.renderNotices(this.made);
    if (!this.made?.output) return notices;
    const { link, iframe, pictureSide } = this.made.output;
    const isForOthers = isHosted(this.editor.draft.delivery);
    const qr = isForOthers && this.#qr;
    const beside = html`
      ${qr ? button({ id: 'show-qr', label: this.text('showQr'), onPress: () => this.#showQr() }) : nothing}
      <a href=${link} target="_blank" rel="noopener">${this.text('openLink')}</a>
    `;
    return html`
      ${notices}
      ${pictureSide ? note('info', this.text('picturesFitted', { pictureSide })) : nothing}
      ${this.#buttons.renderCode('link', link, 'copyLink', beside)}
      ${isForOthers && !qr ? html`<p class="help">${this.text('tooLongToScan')}</p>` : nothing}
      ${qr ? this.#renderQr(qr) : nothing}
      <details class="fold">
        <summary>${this.text('frameTitle')}</summary>
        ${this.#buttons.renderCode('frame', iframe, 'copyFrame')}
      </details>
    `;
  }

  #renderQr(qr: Qr): TemplateResult {
    const close = (): void => this.querySelector('dialog')?.close();
    return html`
      <dialog
        class="projected"
        aria-labelledby="qr-title"
        @close=${() => this.#leaveQr()}
        @fullscreenchange=${() => document.fullscreenElement ?? close()}
      >
        <div>
          ${renderQr(qr)}
          <div>
            <h2 id="qr-title" dir="auto">${titleOf(this.editor.review.setup)}</h2>
            <p>${this.text('scanToPlay')}</p>
            ${button({ label: this.text('close'), onPress: close })}
          </div>
        </div>
      </dialog>
    `;
  }

  /** Where the screen is refused, the code still fills the window. */
  #showQr(): void {
    const dialog = this.querySelector('dialog');
    dialog?.showModal();
    if (document.fullscreenEnabled) dialog?.firstElementChild?.requestFullscreen().catch(() => {});
  }

  /** Nothing outside a full screen can take the focus back. */
  async #leaveQr(): Promise<void> {
    if (document.fullscreenElement) await document.exitFullscreen();
    await this.focusOn('#show-qr');
  }
}
