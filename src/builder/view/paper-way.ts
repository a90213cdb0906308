import { adoptStyles, html, nothing, render, type TemplateResult } from 'lit';
import { faceName } from '../../content/rules/faces.js';
import { button } from '../../design/button.js';
import type { LinkOutput } from '../../publish/outputs/index.js';
import { makeQr, type Qr } from '../../publish/outputs/paper/qr.js';
import { paperStyles } from '../../publish/outputs/paper/styles.js';
import {
  KINDS,
  makeWorksheet,
  type PaperOptions,
  type Worksheet,
} from '../../publish/outputs/paper/worksheet.js';
import { nameSome } from '../texts/wording.js';
import { checkbox, note, segments, selectField } from './controls.js';
import { EditorView } from './editor-view.js';

const DIRECTIONS = ['forward', 'backward', 'both'] as const;

type Choices = Partial<Omit<PaperOptions, 'qr'>> & { readonly lacksQr?: boolean };

/** An element that shows pages, out of reach of the builder's styles. */
function newSurface(className: string): HTMLElement {
  const surface = Object.assign(document.createElement('div'), { className });
  adoptStyles(surface.attachShadow({ mode: 'open' }), [paperStyles]);
  return surface;
}

/** The worksheets. While one is on show, it is all that the page prints. */
export class PaperWay extends EditorView {
  static override properties = { link: { attribute: false } };

  declare link: LinkOutput | undefined;
  #choices: Choices = {};
  #made: { from: readonly unknown[]; sheet: Worksheet; qr: Qr | undefined } | undefined;
  readonly #preview = newSurface('paper-pages');
  readonly #printed = newSurface('printed');

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#printed.remove();
  }

  /** The game's own settings stand until the teacher chooses others for the sheet. */
  get #options(): Choices & Pick<PaperOptions, 'kind' | 'direction'> {
    const valueOf = (wanted: string): unknown =>
      this.editor.review.settings.find(({ name }) => name === wanted)?.value;
    const direction = DIRECTIONS.find((each) => each === valueOf('direction')) ?? 'forward';
    return { kind: KINDS[0], direction, clues: valueOf('clues') === true, ...this.#choices };
  }

  get #isHosted(): boolean {
    return !this.link?.notices.some(({ code }) => code === 'local-files');
  }

  protected override willUpdate(): void {
    const { setup } = this.editor.review;
    const { lacksQr, ...options } = this.#options;
    const from = [setup, this.link, this.#choices];
    if (this.#made?.from.every((source, index) => source === from[index])) return;
    const qr = this.link && this.#isHosted ? makeQr(this.link.link) : undefined;
    const sheet = makeWorksheet(setup, { ...options, qr: lacksQr ? undefined : qr });
    this.#made = { from, sheet, qr };
    for (const { shadowRoot } of [this.#preview, this.#printed])
      render(sheet.pages, shadowRoot as ShadowRoot);
    // On paper they lead, but here they come under the builder's own.
    for (const heading of this.#preview.shadowRoot?.querySelectorAll('h1, h2') ?? [])
      heading.setAttribute('aria-level', heading.localName === 'h1' ? '3' : '4');
    if (sheet.pages) document.body.prepend(this.#printed);
    else this.#printed.remove();
  }

  protected override render(): TemplateResult {
    const choices = KINDS.map((value) => ({ value, label: this.text(`${value}Sheet`) }));
    const onChange = (value: string): void =>
      this.#choose({ kind: KINDS.find((kind) => kind === value) });
    return html`
      <div role="radiogroup" aria-labelledby="paper-title">
        ${segments('sheet', { choices, value: this.#options.kind, onChange })}
      </div>
      ${this.#made ? this.#renderSheet(this.#made.sheet, this.#made.qr) : nothing}
    `;
  }

  #renderSheet({ pages, leftOut }: Worksheet, qr: Qr | undefined): TemplateResult {
    const { kind, direction, hasVersions = false, clues = false, lacksQr } = this.#options;
    if (!pages) return note('alert', this.text('nothingToPrint'));
    const words = nameSome(
      leftOut.map(({ prompt, answer = {} }) => faceName(prompt) || faceName(answer)),
    );
    const ways = DIRECTIONS.map((value) => ({ value, label: this.text(`${value}OnPaper`) }));
    const whyNoQr = this.text(this.#isHosted ? 'linkTooLongForQr' : 'qrNeedsHost');
    return html`
      ${selectField(
        { id: 'sheet-direction', label: this.text('shownOnPaper') },
        {
          choices: ways,
          value: direction,
          onChange: (way) => this.#choose({ direction: DIRECTIONS.find((each) => each === way) }),
        },
      )}
      <div class="checks">
        ${kind === 'cards' ? nothing : checkbox(this.text('twoVersions'), hasVersions, (isOn) => this.#choose({ hasVersions: isOn }))}
        ${kind === 'search' ? checkbox(this.text('withClues'), clues, (isOn) => this.#choose({ clues: isOn })) : nothing}
        ${qr ? checkbox(this.text('withQr'), !lacksQr, (isOn) => this.#choose({ lacksQr: !isOn })) : nothing}
      </div>
      ${leftOut.length ? note('alert', this.text('leftOffPaper', { count: leftOut.length, words })) : nothing}
      <div class="actions">
        ${button({ label: this.text('print'), onPress: () => this.#print(), primary: true, autofocus: false })}
        <p class="help">${this.text(kind === 'cards' ? 'printCardsHelp' : 'printHelp')}</p>
      </div>
      <div class="paper-preview" role="group" aria-label=${this.text('sheetPreview')} tabindex="0">
        ${this.#preview}
      </div>
      ${qr ? nothing : html`<p class="help">${whyNoQr}</p>`}
    `;
  }

  #choose(change: Choices): void {
    this.#choices = { ...this.#choices, ...change };
    this.requestUpdate();
  }

  async #print(): Promise<void> {
    this.editor.game.store();
    const pictures = this.#printed.shadowRoot?.querySelectorAll('img') ?? [];
    await Promise.allSettled(Array.from(pictures, (picture) => picture.decode()));
    print();
  }
}
