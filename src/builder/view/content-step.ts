import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../../design/button.js';
import { contentKindOf, filledRows, type ContentKind } from '../model/draft.js';
import type { Intake, Reading } from '../editing/intake.js';
import type { ContentTable } from './content-table.js';
import { chooseFiles, note, textButton, valueOf } from './controls.js';
import { EditorView } from './editor-view.js';
import { icon } from './icons.js';
import { importReview } from './import-review.js';
import { settingField } from './setting-field.js';

/** The title, the way in for a list, and the table. */
export class ContentStep extends EditorView {
  declare intake: Intake;
  /** A list that is being typed into the box for pasting. */
  #typed = '';
  #shown: Reading | undefined;

  protected override render(): TemplateResult {
    const { editor, intake } = this;
    const kind = contentKindOf(editor.draft.game);
    const title = editor.review.settings.find(({ name }) => name === 'heading');
    const { reading } = intake;
    return html`
      ${title && settingField(editor, title)}
      ${reading ? importReview(editor, intake, reading) : kind && this.#renderWayIn(kind)}
      ${kind ? this.#renderList(kind) : note('info', this.text('noContent'))}
    `;
  }

  /** The box and the review take each other's place, so the focus has to be handed on. */
  protected override updated(): void {
    const { reading } = this.intake;
    if (reading?.before !== this.#shown?.before) {
      this.#typed = '';
      void this.focusOn(reading ? '#reading-title' : '#list-title');
    }
    this.#shown = reading;
  }

  #renderWayIn(kind: ContentKind): TemplateResult {
    const onInput = (event: Event): void => {
      this.#typed = valueOf(event);
      this.requestUpdate();
    };
    const read = { label: this.text('readList'), onPress: () => this.intake.take(this.#typed) };
    const open = {
      label: html`${icon('folder')}${this.text('openFile')}`,
      onPress: () => chooseFiles('', (files) => this.intake.takeFiles(files)),
    };
    return html`
      <div class="way-in">
        <label for="paste">${icon('paste')}${this.text('pasteList')}</label>
        <textarea
          id="paste"
          rows="2"
          spellcheck="false"
          aria-describedby="paste-help"
          placeholder=${this.text(`${kind}PasteHint`)}
          .value=${this.#typed}
          @input=${onInput}
        ></textarea>
        <div class="actions">
          ${button(this.#typed.trim() ? { ...read, primary: true } : open)}
          <p class="help" id="paste-help">${this.text('formats')}</p>
        </div>
      </div>
    `;
  }

  #renderList(kind: ContentKind): TemplateResult {
    const { rows, isSample, starter, game } = this.editor.draft;
    const count = filledRows(rows).length;
    const clear = (): void => {
      this.editor.clearRows();
      void this.#table?.focusCell(0);
    };
    return html`
      <div class="list-heading">
        <h3 id="list-title" tabindex="-1">${this.text(`${kind}Count`, { count })}</h3>
        ${isSample && count ? html`<span class="tag">${this.text('sample')}</span>` : nothing}
        ${rows.length ? textButton(this.text('clear'), clear) : nothing}
      </div>
      ${keyed(`${game} ${starter}`, html`<builder-table .editor=${this.editor}></builder-table>`)}
      <div role="status">
        ${count ? this.#renderProblem() : note('info', this.text(`${kind}Empty`))}
      </div>
      ${rows.some(([card]) => card?.code) ? note('info', this.text('codesArePublic')) : nothing}
    `;
  }

  #renderProblem(): unknown {
    const problem = this.editor.review.contentProblem;
    if (!problem) return nothing;
    const { error, row } = problem;
    if (row === undefined) return note('alert', this.editor.wording.explainContent(error));
    const show = textButton(this.text('goToRow', { row: row + 1 }), () =>
      this.#table?.focusCell(row),
    );
    return note('alert', html`${this.text('rowNeedsFixing')} ${show}`);
  }

  get #table(): ContentTable | null {
    return this.querySelector('builder-table');
  }
}
