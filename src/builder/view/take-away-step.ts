import { html, nothing, type TemplateResult } from 'lit';
import { copyText } from '../../element/clipboard.js';
import { button } from '../../design/button.js';
import type { Delivery, Draft } from '../model/draft.js';
import type { Step } from '../editing/editor.js';
import type { Intake } from '../editing/intake.js';
import {
  checkFolder,
  folderOf,
  ownFolder,
  prepareDownload,
  prepareHtml,
  prepareLink,
  readPassMark,
  type DownloadKind,
  type Made,
} from '../editing/take-away.js';
import {
  SetupError,
  type Download,
  type HtmlOutput,
  type Notice,
} from '../../publish/outputs/index.js';
import type { FittedLink } from '../editing/link-pictures.js';
import type { TextKey } from '../texts/wording.js';
import {
  checkbox,
  download,
  labelled,
  note,
  textButton,
  textField,
  textInput,
} from './controls.js';
import { EditorView } from './editor-view.js';
import { icon, type Icon } from './icons.js';
import { surpriseNotes } from './surprise-notes.js';

/** The four ways out. */
export class TakeAwayStep extends EditorView {
  declare intake: Intake;
  /** The draft that the outputs below were made from. */
  #source: Draft | undefined;
  #isLocal: Made<boolean> | undefined;
  #link: Made<FittedLink> | undefined;
  #html: Made<HtmlOutput> | undefined;
  #downloads: Partial<Record<DownloadKind, Made<Download>>> = {};
  #copied: { id: string; isDone: boolean } | undefined;

  protected override willUpdate(): void {
    if (this.editor.draft !== this.#source) void this.#prepare(this.editor.draft);
  }

  protected override render(): unknown {
    const faulty = this.editor.faultySteps.map((step) => this.#linkTo(step));
    if (faulty.length) return note('alert', html`${this.text('fixFirst')} ${faulty}`);
    const toContent = this.#linkTo('content');
    const asks = this.editor.review.settings.some(({ name, value }) => name === 'ask' && value);
    const downloads = html`
      <h3>${this.text('selfContained')}</h3>
      ${this.#renderWay('file', 'file', this.#renderDownload('file'))}
      ${this.#renderWay('scorm', 'school', this.#renderScorm())}
    `;
    const link = this.#renderWay('link', 'link', this.#renderLink());
    const site = this.#renderWay('site', 'code', this.#renderHtml());
    const online = html`
      <h3>${this.text('hosted')}</h3>
      ${this.#renderHosting()} ${asks ? [site, link] : [link, site]}
    `;
    return html`
      ${this.intake.isAsking ? note('alert', html`${this.text('listWaiting')} ${toContent}`) : nothing}
      ${surpriseNotes(this.editor, () => toContent)}
      ${asks ? note('info', this.text('answersNeedForm')) : nothing}
      ${asks ? [online, downloads] : [downloads, online]}
      <p class="help">${this.text('reopenHint')}</p>
      <builder-backup .editor=${this.editor}></builder-backup>
    `;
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
    ]);
    if (draft !== this.#source) return;
    [this.#isLocal, this.#link, this.#html] = made;
    this.requestUpdate();
  }

  #renderWay(way: DownloadKind | 'link' | 'site', picture: Icon, content: unknown): TemplateResult {
    return html`
      <section class="way" aria-labelledby="${way}-title">
        <span class="way-icon">${icon(picture)}</span>
        <div>
          <h4 id="${way}-title">${this.text(`${way}Title`)}</h4>
          <p class="help">${this.text(`${way}Summary`)}</p>
        </div>
        <div class="way-content">${content}</div>
      </section>
    `;
  }

  #renderDownload(kind: DownloadKind, unavailable = false): TemplateResult {
    const made = this.#downloads[kind];
    const label = this.text(`${kind}Download`);
    const onPress = (): Promise<void> => this.#download(kind);
    return html`
      <div class="actions">
        ${button({ label, onPress, unavailable, primary: kind === 'file', autofocus: false })}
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
      onChange: (passMark) => this.#deliver({ passMark }),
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
      ${isLocal ? note('alert', this.text('localFiles')) : html`<p class="help">${this.text('hostedAt', { address: folderOf(delivery) })}</p>`}
      <details class="fold">
        <summary>${this.text('otherFolder')}</summary>
        ${textField(field, {
          value: delivery.folder ?? '',
          placeholder: ownFolder(),
          inputMode: 'url',
          onChange: (typed) => this.#deliver({ folder: typed }),
        })}
      </details>
    `;
  }

  #renderLink(): TemplateResult {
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

  #renderHtml(): TemplateResult {
    const { formAddress, asksName = false } = this.editor.draft.delivery;
    const error = this.#html?.error;
    const isFormAtFault = error instanceof SetupError && error.code === 'form-address';
    const form = html`
      ${textField(
        {
          id: 'form-address',
          label: this.text('formAddress'),
          help: this.text('formHelp'),
          problem: isFormAtFault && formAddress ? this.editor.wording.explain(error) : undefined,
        },
        {
          value: formAddress ?? '',
          placeholder: 'https://…',
          inputMode: 'url',
          onChange: (typed) => this.#deliver({ formAddress: typed }),
        },
      )}
      ${checkbox(this.text('asksName'), asksName, (isOn) => this.#deliver({ asksName: isOn }))}
    `;
    const setForm = (isOn: boolean): void => this.#deliver({ formAddress: isOn ? '' : undefined });
    return html`
      ${checkbox(this.text('withForm'), formAddress !== undefined, setForm)}
      ${formAddress === undefined ? nothing : form}
      ${this.#renderCode('html', this.#html?.output?.html, 'copyHtml')}
      ${isFormAtFault ? note('info', this.text('htmlNeedsAddress')) : this.#renderNotices(this.#html)}
    `;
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
        ${button({ label: this.text(action), onPress })} ${extra}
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

  #deliver(change: Delivery): void {
    this.editor.change(
      { delivery: { ...this.editor.draft.delivery, ...change } },
      `${Object.keys(change)}`,
    );
  }
}
