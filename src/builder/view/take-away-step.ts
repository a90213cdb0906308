import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../design/download.js';
import { copyText } from '../../element/clipboard.js';
import { button } from '../../design/button.js';
import { contentKindOf, type Draft } from '../model/draft.js';
import { readSending, type Sending } from '../model/sending.js';
import type { Step } from '../editing/editor.js';
import type { Intake } from '../editing/intake.js';
import {
  checkFolder,
  folderOf,
  ownFolder,
  popupOf,
  prepareDownload,
  prepareHtml,
  prepareLink,
  readPassMark,
  type DownloadKind,
  type Made,
} from '../editing/take-away.js';
import type { Download, HtmlOutput, Notice } from '../../publish/outputs/index.js';
import type { FittedLink } from '../editing/link-pictures.js';
import type { TextKey } from '../texts/wording.js';
import { labelled, note, textButton, textField, textInput } from './controls.js';
import { EditorView } from './editor-view.js';
import { icon, type Icon } from './icons.js';
import { popupFields } from './popup-fields.js';
import { SendingForm, sendsNowhereBox } from './sending-form.js';
import { settingField } from './setting-field.js';
import { surpriseNotes } from './surprise-notes.js';

const ICONS = {
  file: 'file',
  paper: 'printer',
  scorm: 'school',
  link: 'link',
  site: 'code',
  popup: 'popup',
  signUps: 'mail',
  handIns: 'mail',
} satisfies Record<string, Icon>;
type Way = keyof typeof ICONS;

/** The ways out, and the way back for what players send. */
export class TakeAwayStep extends EditorView {
  declare intake: Intake;
  /** The draft that the outputs below were made from. */
  #source: Draft | undefined;
  #isLocal: Made<boolean> | undefined;
  #link: Made<FittedLink> | undefined;
  #html: Made<HtmlOutput> | undefined;
  #popup: Made<HtmlOutput> | undefined;
  readonly #sendingForm = new SendingForm(this);
  #downloads: Partial<Record<DownloadKind, Made<Download>>> = {};
  readonly #isOpen: Partial<Record<Way, boolean>> = {};
  #copied: { id: string; isDone: boolean } | undefined;

  protected override willUpdate(): void {
    if (this.editor.draft !== this.#source) void this.#prepare(this.editor.draft);
  }

  protected override render(): unknown {
    const faulty = this.editor.faultySteps.map((step) => this.#linkTo(step));
    if (faulty.length) return note('alert', html`${this.text('fixFirst')} ${faulty}`);
    const toContent = this.#linkTo('content');
    const sending = readSending(this.editor.review);
    const { asks, fields, address, renames } = sending;
    const sends = address || renames || Object.keys(fields).length > 0;
    const form = sends
      ? this.#renderWay(
          asks ? 'signUps' : 'handIns',
          () => this.#sendingForm.render(sending),
          asks || !!(address || renames),
        )
      : nothing;
    const handIn = this.editor.review.settings.find(({ name }) => name === 'handIn');
    const isUndecided = asks && !address && !this.editor.draft.delivery.sendsNowhere;
    const isHeld = isUndecided || sending.isAddressBad || sending.areRenamesBad;
    return html`
      ${this.intake.isAsking ? note('alert', html`${this.text('listWaiting')} ${toContent}`) : nothing}
      ${surpriseNotes(this.editor, () => toContent)}
      ${this.#isWordGame && handIn ? html`<div class="fields">${settingField(this.editor, handIn)}</div>` : nothing}
      ${form}
      ${isHeld ? html`<p class="help">${this.text('needsAddress')}</p>` : this.#renderWays(sending)}
      ${this.#hasCodes ? note('info', this.text('codesArePublic')) : nothing}
      <builder-backup .editor=${this.editor}></builder-backup>
    `;
  }

  get #isWordGame(): boolean {
    return contentKindOf(this.editor.draft.game) === 'pairs';
  }

  get #hasCodes(): boolean {
    return this.editor.review.setup.items.some(({ prompt }) => prompt.code);
  }

  #renderWays(sending: Sending): unknown {
    const isPromotion = sending.asks || this.#hasCodes || this.editor.draft.delivery.popup;
    const paper = (): unknown =>
      html`<builder-paper .editor=${this.editor} .link=${this.#link?.output}></builder-paper>`;
    const downloads = html`
      <h3>${this.text('selfContained')}</h3>
      ${this.#renderWay('file', () => this.#renderDownload('file'), !isPromotion)}
      ${this.#isWordGame ? this.#renderWay('paper', paper) : nothing}
      ${this.#renderWay('scorm', () => this.#renderScorm())}
    `;
    const popup = (): unknown => [popupFields(this.editor), this.#renderHtml('popup', this.#popup)];
    const link = this.#renderWay('link', () => this.#renderLink(sending));
    const site = this.#renderWay('site', () => this.#renderHtml('html', this.#html));
    const online = html`
      <h3>${this.text('hosted')}</h3>
      ${this.#isLocal?.output ? note('alert', this.text('localFiles')) : nothing}
      ${isPromotion ? [this.#renderWay('popup', popup, true), site, link] : [link, site]}
      ${this.#renderHosting()}
    `;
    return [
      isPromotion ? [online, downloads] : [downloads, online],
      html`<p class="help">${this.text('reopenHint')}</p>`,
    ];
  }

  #linkTo(step: Step): TemplateResult {
    return textButton(this.text('goToStep', { step: this.text(step) }), () =>
      this.editor.goTo(step),
    );
  }

  async #prepare(draft: Draft): Promise<void> {
    this.#source = draft;
    this.#downloads = {};
    this.#copied = undefined;
    const { setup } = this.editor.review;
    const made = await Promise.all([
      checkFolder(draft.delivery),
      prepareLink(setup, draft.delivery),
      prepareHtml(setup, draft.delivery),
      prepareHtml(setup, draft.delivery, popupOf(draft)),
    ]);
    if (draft !== this.#source) return;
    [this.#isLocal, this.#link, this.#html, this.#popup] = made;
    this.requestUpdate();
  }

  /** Only the way that most would take starts open, so that the others can be seen at a glance. */
  #renderWay(way: Way, renderContent: () => unknown, startsOpen = false): TemplateResult {
    const isOpen = (this.#isOpen[way] ??= startsOpen);
    const onToggle = ({ target }: Event): void => {
      this.#isOpen[way] = (target as HTMLDetailsElement).open;
      this.requestUpdate();
    };
    return html`
      <details class="way" ?open=${isOpen} @toggle=${onToggle}>
        <summary>
          <span class="way-icon">${icon(ICONS[way])}</span>
          <span>
            <b id="${way}-title">${this.text(`${way}Title`)}</b>
            <span class="help">${this.text(`${way}Summary`)}</span>
          </span>
          ${icon('next')}
        </summary>
        <div class="way-content">${isOpen ? renderContent() : nothing}</div>
      </details>
    `;
  }

  #renderDownload(kind: DownloadKind, unavailable = false): TemplateResult {
    const made = this.#downloads[kind];
    const label = this.text(`${kind}Download`);
    const onPress = (): Promise<void> => this.#download(kind);
    return html`
      <div class="actions">
        ${button({ label, onPress, unavailable, primary: true, autofocus: false })}
        <p class="help" role="status">
          ${made?.output ? this.text('downloaded', { file: made.output.file.name }) : nothing}
        </p>
      </div>
      ${this.#renderNotices(made)}
    `;
  }

  async #download(kind: DownloadKind): Promise<void> {
    const made = await prepareDownload(kind, this.editor.review.setup, this.editor.draft.delivery);
    this.#downloads[kind] = made;
    this.requestUpdate();
    if (!made.output) return;
    download(made.output.file);
    this.editor.game.store();
  }

  #renderScorm(): TemplateResult {
    const { delivery } = this.editor.draft;
    const isBad = Number.isNaN(readPassMark(delivery));
    const problem = isBad ? this.text('badNumber', { min: 0, max: 100 }) : undefined;
    const field = { id: 'pass-mark', label: this.text('passMark'), problem };
    const input = textInput(field, {
      value: delivery.passMark ?? '',
      placeholder: this.text('noPassMark'),
      inputMode: 'numeric',
      onChange: (passMark) => this.editor.deliver({ passMark }),
    });
    return html`${labelled(field, input, 'short')} ${this.#renderDownload('scorm', isBad)}`;
  }

  #renderHosting(): TemplateResult {
    const { delivery } = this.editor.draft;
    const { output: isLocal, error } = this.#isLocal ?? {};
    const field = {
      id: 'folder',
      label: this.text('folder'),
      help: this.text('folderHelp'),
      problem: error && this.editor.wording.explain(error),
    };
    return html`
      <details class="fold">
        <summary>${this.text('otherFolder')}</summary>
        ${textField(field, {
          value: delivery.folder ?? '',
          placeholder: ownFolder(),
          inputMode: 'url',
          onChange: (typed) => this.editor.deliver({ folder: typed }),
        })}
        ${isLocal === false ? html`<p class="help">${this.text('hostedAt', { address: folderOf(delivery) })}</p>` : nothing}
      </details>
    `;
  }

  /** A link holds no address to post to. */
  #renderLink({ asks, address }: Sending): unknown {
    if (!address) return this.#renderLinkItself();
    if (!asks) return [note('info', this.text('linkSendsNoResults')), this.#renderLinkItself()];
    return html`
      ${note('info', this.text('linkSendsNoDetails'))} ${sendsNowhereBox(this.editor)}
      ${this.editor.draft.delivery.sendsNowhere ? this.#renderLinkItself() : nothing}
    `;
  }

  #renderLinkItself(): TemplateResult {
    const { link, iframe, pictureSide } = this.#link?.output ?? {};
    const ways = html`
      ${this.#renderCode('link', link, 'copyLink', html`<a href=${link ?? ''} target="_blank" rel="noopener">${this.text('openLink')}</a>`)}
      <details class="fold">
        <summary>${this.text('frameTitle')}</summary>
        ${this.#renderCode('frame', iframe, 'copyFrame')}
      </details>
    `;
    return html`${link ? ways : nothing}
    ${pictureSide ? note('info', this.text('picturesFitted', { pictureSide })) : nothing}
    ${this.#renderNotices(this.#link)}`;
  }

  #renderHtml(id: 'html' | 'popup', made: Made<HtmlOutput> | undefined): unknown {
    const action = id === 'html' ? 'copyHtml' : 'copyPopup';
    return [this.#renderCode(id, made?.output?.html, action), this.#renderNotices(made)];
  }

  #renderCode(id: string, code: string | undefined, action: TextKey, extra?: unknown): unknown {
    if (!code) return nothing;
    const onPress = async (): Promise<void> => {
      this.#copied = {
        id,
        isDone: await copyText(this.querySelector(`#${id}-code`) as HTMLElement),
      };
      this.editor.game.store();
      this.requestUpdate();
    };
    const outcome =
      this.#copied?.id === id && this.text(this.#copied.isDone ? 'copied' : 'notCopied');
    return html`
      <pre id="${id}-code" tabindex="0" translate="no" .textContent=${code}></pre>
      <div class="actions">
        ${button({ label: this.text(action), onPress, primary: true, autofocus: false })} ${extra}
        <p class="help" role="status">${outcome || nothing}</p>
      </div>
    `;
  }

  /** Where the files are hosted is told once, above both of the outputs that it concerns. */
  #renderNotices(made: Made<{ notices: readonly Notice[] }> | undefined): unknown {
    const { wording } = this.editor;
    if (made?.error) return note('alert', wording.explain(made.error));
    return made?.output.notices
      .filter(({ code }) => code !== 'local-files')
      .map((notice) => note('info', wording.explain(notice)));
  }
}
