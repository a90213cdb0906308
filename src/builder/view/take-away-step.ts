import { html, nothing, type TemplateResult } from 'lit';
import { makeOfflineFile, makeScormPackage } from '../../publish/outputs/index.js';
import type { Intake } from '../editing/intake.js';
import { isHosted, prepareLink, readPassMark } from '../editing/take-away.js';
import { contentKindOf } from '../model/draft.js';
import { readSending, type Sending } from '../model/sending.js';
import { labelled, note, textInput } from './controls.js';
import { EditorView } from './editor-view.js';
import { OutputButtons } from './output-buttons.js';
import { icon, type Icon } from './icons.js';
import { popupFields } from './popup-fields.js';
import { Prepared } from './prepared.js';
import { SendingForm } from './sending-form.js';
import { settingField } from './setting-field.js';
import { stepLink } from './step-link.js';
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
  readonly #link = new Prepared(
    this,
    ({ delivery }) => prepareLink(this.editor.review.setup, delivery),
    { keepsLast: true },
  );
  /** The ways keep their order while the address of the files is typed. */
  #startsHosted: boolean | undefined;
  readonly #sendingForm = new SendingForm(this);
  readonly #buttons = new OutputButtons(this);
  readonly #isOpen: Partial<Record<Way, boolean>> = {};

  protected override render(): unknown {
    const faulty = this.editor.faultySteps.map((step) => stepLink(this.editor, step));
    if (faulty.length) return note('alert', html`${this.text('fixFirst')} ${faulty}`);
    const toContent = stepLink(this.editor, 'content');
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

  /** Those that will work for others come first. A link sends no sign-ups, so it leads no promotion. */
  #renderWays({ asks }: Sending): unknown {
    const { editor } = this;
    const { setup } = editor.review;
    const contents = {
      popup: () => [
        popupFields(editor),
        html`<builder-html .editor=${editor} .isPopup=${true}></builder-html>`,
      ],
      site: () => html`<builder-html .editor=${editor} .isPopup=${false}></builder-html>`,
      link: () => html`<builder-link .editor=${editor} .made=${this.#link.value}></builder-link>`,
      file: () =>
        this.#buttons.renderDownload('fileDownload', (files) => makeOfflineFile(setup, files)),
      scorm: () => this.#renderScorm(),
      paper: () =>
        html`<builder-paper .editor=${editor} .link=${this.#link.value?.output}></builder-paper>`,
    };
    const isPromotion = asks || this.#hasCodes || editor.draft.delivery.popup;
    const ways: (keyof typeof contents)[] = isPromotion
      ? ['popup', 'site', 'file', 'scorm']
      : ['file', 'site', 'scorm'];
    if (this.#isWordGame) ways.push('paper');
    this.#startsHosted ??= isHosted(editor.draft.delivery);
    ways.splice(this.#startsHosted ? (isPromotion ? 2 : 0) : ways.length, 0, 'link');
    return [
      ways.map((way, index) => this.#renderWay(way, contents[way], index === 0)),
      html`<p class="help">${this.text('reopenHint')}</p>`,
    ];
  }

  /** Only the way that most would take starts open, so that the others can be seen at a glance. */
  #renderWay(way: Way, renderContent: () => unknown, startsOpen = false): TemplateResult {
    const isOpen = (this.#isOpen[way] ??= startsOpen);
    const isLocalLink = way === 'link' && !isHosted(this.editor.draft.delivery);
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
            <span class="help"
              >${this.text(isLocalLink ? 'localLinkSummary' : `${way}Summary`)}</span
            >
          </span>
          ${icon('next')}
        </summary>
        <div class="way-content">${isOpen ? renderContent() : nothing}</div>
      </details>
    `;
  }

  #renderScorm(): TemplateResult {
    const { delivery } = this.editor.draft;
    const mark = readPassMark(delivery);
    const isBad = Number.isNaN(mark);
    const problem = isBad ? this.text('badNumber', { min: 0, max: 100 }) : undefined;
    const field = { id: 'pass-mark', label: this.text('passMark'), problem };
    const input = textInput(field, {
      value: delivery.passMark ?? '',
      placeholder: this.text('noPassMark'),
      inputMode: 'numeric',
      onChange: (passMark) => this.editor.deliver({ passMark }),
    });
    const download = this.#buttons.renderDownload(
      'scormDownload',
      (files) => makeScormPackage(this.editor.review.setup, files, mark),
      isBad,
    );
    return html`${labelled(field, input, 'short')} ${download}`;
  }
}
