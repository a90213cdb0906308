import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { download } from '../../design/download.js';
import { button } from '../../design/button.js';
import { ANSWERS, type Intake, type Reading } from '../editing/intake.js';
import { csvFile, toTable, type Heading } from '../model/csv.js';
import { contentKindOf, toSetup, type ContentKind } from '../model/draft.js';
import { filledRows, isWritten, SIDES, type Side } from '../model/rows.js';
import type { ContentTable } from './content-table.js';
import { chooseFiles, note, textButton, valueOf } from './controls.js';
import { EditorView } from './editor-view.js';
import { icon } from './icons.js';
import { readingPanel } from './import/reading-panel.js';
import { settingField } from './setting-field.js';
import { surpriseNotes } from './surprise-notes.js';

/** The title, the way in for a list, and the table. */
export class ContentStep extends EditorView {
  declare intake: Intake;
  #shownInput: Reading['input'] | undefined;

  protected override render(): TemplateResult {
    const { editor, intake } = this;
    const kind = contentKindOf(editor.draft.game);
    const title = editor.review.settings.find(({ name }) => name === 'heading');
    const { reading } = intake;
    return html`
      ${title && settingField(editor, title)} ${intake.isAsking ? this.#renderQuestion() : nothing}
      ${reading ? readingPanel(editor, intake, reading) : kind && this.#renderWayIn(kind)}
      ${kind ? this.#renderList(kind) : note('info', this.text('noContent'))}
    `;
  }

  /** The box and the review take each other's place, so the focus has to be handed on. */
  protected override updated(): void {
    const { reading, isAsking } = this.intake;
    if (reading?.input === this.#shownInput) return;
    this.#shownInput = reading?.input;
    if (reading) void this.focusOn(isAsking ? '#question-title' : '#reading-title');
    else if (document.activeElement === document.body) void this.focusOn('#list-title');
  }

  #renderQuestion(): TemplateResult {
    const count = filledRows(this.editor.draft.rows).length;
    return html`
      <section class="question" aria-labelledby="question-title">
        <h3 id="question-title" tabindex="-1">${this.text('question', { count })}</h3>
        ${ANSWERS.map(
          (answer) => html`
            <button
              type="button"
              aria-labelledby=${answer}
              aria-describedby="${answer}-help"
              @click=${() => this.intake.answer(answer)}
            >
              <b id=${answer}>${this.text(answer)}</b>
              <span class="help" id="${answer}-help">${this.text(`${answer}Help`)}</span>
            </button>
          `,
        )}
      </section>
    `;
  }

  #renderWayIn(kind: ContentKind): TemplateResult {
    const { typed = '' } = this.editor.draft;
    const read = { label: this.text('readList'), onPress: () => this.intake.take(typed) };
    const open = {
      label: html`${icon('folder')}${this.text('openFile')}`,
      onPress: () => chooseFiles('', (files) => this.intake.takeFiles(files)),
    };
    return html`
      <div class="way-in">
        <label for="paste">${icon('paste')}${this.text('pasteList')}</label>
        <textarea
          id="paste"
          rows=${Math.min(10, typed.split('\n').length + 1)}
          dir="auto"
          spellcheck="false"
          aria-describedby="paste-help"
          placeholder=${this.text(`${kind}PasteHint`)}
          .value=${live(typed)}
          @input=${(event: Event) => this.editor.change({ typed: valueOf(event) }, 'paste')}
        ></textarea>
        <div class="actions">
          ${button(isWritten(typed) ? { ...read, primary: true } : open)}
          <p class="help" id="paste-help">${this.text('formats')}</p>
        </div>
      </div>
    `;
  }

  #renderList(kind: ContentKind): TemplateResult {
    const { editor } = this;
    const { rows, isSample, starter } = editor.draft;
    const count = filledRows(rows).length;
    const clear = (): void => {
      editor.clearRows();
      void this.#table?.focusCell(0);
    };
    return html`
      <div class="list-heading">
        <h3 id="list-title" tabindex="-1">${this.text(`${kind}Count`, { count })}</h3>
        ${isSample && count ? html`<span class="tag">${this.text('sample')}</span>` : nothing}
        <span>
          ${count && !isSample ? textButton(this.text('saveCsv'), () => this.#saveCsv(kind)) : nothing}
          ${rows.length ? textButton(this.text('clear'), clear) : nothing}
        </span>
      </div>
      ${keyed(`${editor.game.key} ${starter}`, html`<builder-table .editor=${editor}></builder-table>`)}
      <div role="status">
        ${count ? this.#renderProblem() : note('info', this.text(`${kind}Empty`))}
      </div>
      ${surpriseNotes(editor, (row) => this.#linkToRow(row ?? 0), ['textWaiting', 'emptyList', 'sampleRows'])}
      ${rows.some(({ prompt }) => prompt.code) ? note('info', this.text('codesArePublic')) : nothing}
    `;
  }

  #renderProblem(): unknown {
    const problem = this.editor.review.contentProblem;
    if (!problem) return nothing;
    const { error, row } = problem;
    if (row === undefined) return note('alert', this.editor.wording.explainContent(error));
    return note('alert', html`${this.text('rowNeedsFixing')} ${this.#linkToRow(row)}`);
  }

  #linkToRow(row: number): TemplateResult {
    return textButton(this.text('goToRow', { row: row + 1 }), () => this.#table?.focusCell(row));
  }

  /** Its headings are words that the importer knows, so that the file comes back as it went. */
  #saveCsv(kind: ContentKind): void {
    const { draft, review, wording } = this.editor;
    const { items } = toSetup(draft);
    const hasLanguages = SIDES.every(
      (side, index) => draft.languages[index] && items.some((item) => item[side]?.text),
    );
    const name = (heading: Heading): string => {
      if (kind !== 'pairs' && heading === 'prompt') return this.text('name');
      const language = hasLanguages && draft.languages[SIDES.indexOf(heading as Side)];
      return language ? wording.languageName(language) : this.text(`${heading}Column`);
    };
    download(csvFile(toTable(items, name), navigator.language, review.setup));
    if (JSON.stringify(items).includes('"data:')) {
      this.editor.tell({ text: this.text('csvWithoutMedia') });
    }
  }

  get #table(): ContentTable | null {
    return this.querySelector('builder-table');
  }
}
