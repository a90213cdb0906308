import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { contentKindOf, showsSomething, type Card, type Row } from '../model/draft.js';
import { isMedia } from '../editing/media.js';
import type { TextKey } from '../texts/wording.js';
import { checkbox, iconButton, problemLine, select, takeFiles, valueOf } from './controls.js';
import { EditorView } from './editor-view.js';
import { icon } from './icons.js';
import { attachMedia, type MediaDialog } from './media-dialog.js';
import { chanceOf, prizeCells, prizeHeadings, hasTerms } from './prize-cells.js';

/** Only this many rows are in the page at once, so that a long list is as quick as a short one. */
const PAGE_ROWS = 100;
const CARD_LANGUAGES =
  'ar ca cs da de el en es fi fr he hi hu id it ja ko la nb nl pl pt ro ru sv th tr uk vi zh';

/** The editable table of pairs, prizes or symbols. Its last row is always empty, to type in. */
export class ContentTable extends EditorView {
  #page = 0;
  #wantsTerms = false;

  /** Turns to a row's page, and puts the cursor in one of its cells. */
  async focusCell(row: number, column = 'text-0'): Promise<void> {
    this.#turnTo(Math.floor(row / PAGE_ROWS));
    await this.focusOn(`#cell-${row}-${column}`);
  }

  protected override render(): TemplateResult {
    const { draft, review, wording } = this.editor;
    const { game, rows } = draft;
    const kind = contentKindOf(game);
    // Once shown, the columns stay, even while the last of their values is being retyped.
    this.#wantsTerms ||= rows.some(hasTerms);
    const withTerms = kind !== 'pairs' && this.#wantsTerms;
    const pages = Math.floor(rows.length / PAGE_ROWS) + 1;
    this.#page = Math.min(this.#page, pages - 1);
    const first = this.#page * PAGE_ROWS;
    const chance = withTerms ? chanceOf(rows, wording.language) : undefined;
    const lines = [...rows, undefined].slice(first, first + PAGE_ROWS).map((row, offset) => {
      const index = first + offset;
      const problem = review.contentProblem?.row === index ? review.contentProblem : undefined;
      const fault = problem && wording.explainContent(problem.error);
      const share = chance?.(row);
      return guard([row, index, fault, share, wording], () =>
        this.#renderRow(row, index, fault, share),
      );
    });
    return html`
      <div class="sheet ${kind}" ?data-terms=${withTerms} @keydown=${this.#onKeyDown}>
        <div class="sheet-row sheet-head">
          <span></span>
          ${kind === 'pairs' ? [0, 1].map((side) => this.#renderSideHeading(side)) : html`<b>${this.text(this.#nameKey(0))}</b>`}
          ${withTerms ? prizeHeadings(this.editor) : nothing}
        </div>
        ${lines}
      </div>
      ${pages > 1 ? this.#renderPager(pages) : nothing}
      ${kind === 'pairs' || rows.some(hasTerms) ? nothing : this.#renderTermsOffer()}
      <builder-media .editor=${this.editor}></builder-media>
    `;
  }

  #nameKey(side: number): TextKey {
    const kind = contentKindOf(this.editor.draft.game);
    if (kind === 'pairs') return side ? 'back' : 'front';
    return kind === 'prizes' ? 'prize' : 'symbol';
  }

  #renderSideHeading(side: number): TemplateResult {
    const { draft, wording } = this.editor;
    const value = draft.languages[side] ?? '';
    const name = this.text(this.#nameKey(side));
    const onChange = (chosen: string): void => this.editor.setLanguage(side, chosen);
    const list = guard([draft.languages, wording], () => {
      const languages = [...new Set([...CARD_LANGUAGES.split(' '), value])]
        .filter(Boolean)
        .map((tag) => ({ value: tag, label: wording.languageName(tag) }))
        .sort((one, other) => one.label.localeCompare(other.label, wording.language));
      return select(
        { id: `language-${side}`, label: this.text('languageOf', { column: name }) },
        { choices: [{ value: '', label: this.text('noLanguage') }, ...languages], value, onChange },
      );
    });
    return html`<span class="side-heading"><b>${name}</b>${list}</span>`;
  }

  /** @param share The row's chance, where the table shows chances. */
  #renderRow(row: Row | undefined, index: number, problem?: string, share?: string): unknown {
    const sides = contentKindOf(this.editor.draft.game) === 'pairs' ? [0, 1] : [0];
    const remove = (): void => {
      this.editor.removeRow(index);
      void this.focusCell(index);
    };
    return html`
      <div class="sheet-row" data-row=${index} ?data-faulty=${Boolean(problem)}>
        <span class="row-number" aria-hidden="true">${row ? index + 1 : '+'}</span>
        ${sides.map((side) => this.#renderCard(row, index, side, problem))}
        ${share === undefined ? nothing : prizeCells(this.editor, index, row?.[0], share)}
        ${row ? iconButton('close', this.text('removeRow', { row: index + 1 }), remove) : nothing}
        ${problemLine({ id: `row-${index}`, problem })}
      </div>
    `;
  }

  #renderCard(row: Row | undefined, index: number, side: number, problem?: string): unknown {
    const card: Card = row?.[side] ?? {};
    const place = { column: this.text(this.#nameKey(side)), row: index + 1 };
    const isTwin = side === 1 && row?.some(showsSomething) && !showsSomething(card);
    const hint = isTwin ? this.text('twin') : row || side ? undefined : this.text('addRow');
    const mediaLabel = this.text(card.image || card.audio ? 'changeMedia' : 'addMedia', place);
    const onFiles = (event: DragEvent | ClipboardEvent): void => {
      // A spreadsheet puts a picture of its cells on the clipboard, beside their text.
      if ('clipboardData' in event && event.clipboardData?.getData('text/plain')) return;
      void attachMedia(this.editor, { row: index, side }, takeFiles(event, isMedia));
    };
    return html`
      <div class="cell" @drop=${onFiles} @paste=${onFiles}>
        <span class="grows" data-text=${card.text ?? ''}>
          <textarea
            id="cell-${index}-text-${side}"
            rows="1"
            dir="auto"
            spellcheck="false"
            autocapitalize="off"
            aria-label=${this.text('cell', place)}
            aria-describedby=${problem ? `row-${index}-problem` : nothing}
            placeholder=${card.image || card.audio ? nothing : (hint ?? nothing)}
            .value=${live(card.text ?? '')}
            @input=${(event: Event) => this.editor.setCard(index, side, { text: valueOf(event) })}
          ></textarea>
        </span>
        <button
          type="button"
          class="icon-button media"
          ?data-filled=${Boolean(card.image || card.audio)}
          aria-label=${mediaLabel}
          title=${this.text('media')}
          @click=${() => this.querySelector<MediaDialog>('builder-media')?.open({ row: index, side })}
        >
          ${card.image ? html`<img src=${card.image} alt="" loading="lazy" />` : icon(card.audio ? 'sound' : 'picture')}
        </button>
      </div>
    `;
  }

  #renderPager(pages: number): TemplateResult {
    const count = this.editor.draft.rows.length;
    const choices = Array.from({ length: pages }, (_, page) => {
      const [from, to] = [page * PAGE_ROWS + 1, Math.min((page + 1) * PAGE_ROWS, count)];
      const label = from > count ? this.text('addRow') : this.text('rowRange', { from, to });
      return { value: `${page}`, label };
    });
    const turnBy = (change: number): void => this.#turnTo((this.#page + change + pages) % pages);
    return html`
      <div class="pager">
        ${iconButton('back', this.text('earlierRows'), () => turnBy(-1))}
        ${select(
          { id: 'page', label: this.text('rowsShown') },
          { choices, value: `${this.#page}`, onChange: (page) => this.#turnTo(Number(page)) },
        )}
        ${iconButton('next', this.text('laterRows'), () => turnBy(1))}
      </div>
    `;
  }

  #renderTermsOffer(): TemplateResult {
    const isWheel = contentKindOf(this.editor.draft.game) === 'prizes';
    return checkbox(this.text(isWheel ? 'showTerms' : 'showChances'), this.#wantsTerms, (isOn) => {
      this.#wantsTerms = isOn;
      this.requestUpdate();
    });
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.requestUpdate();
  }

  /** Enter goes to the next card, and the arrows up and down a column, as in a spreadsheet. */
  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const cell = event.target as HTMLTextAreaElement;
    // Tab would take hundreds of presses to get out of a long table.
    if (event.key === 'Escape') document.querySelector<HTMLElement>('#next')?.focus();
    const [, at, column] = /^cell-(\d+)-(.+)/.exec(cell.id) ?? [];
    if (!column || event.shiftKey || event.isComposing) return;
    const row = Number(at);
    const hasLines = cell.value.includes('\n');
    const isFront = column === 'text-0' && contentKindOf(this.editor.draft.game) === 'pairs';
    const targets: Record<string, [number, string] | false> = {
      Enter: isFront ? [row, 'text-1'] : [row + 1, 'text-0'],
      ArrowDown: !hasLines && [row + 1, column],
      ArrowUp: !hasLines && [row - 1, column],
    };
    const target = targets[event.key];
    if (!target) return;
    event.preventDefault();
    if (target[0] >= 0 && target[0] <= this.editor.draft.rows.length)
      void this.focusCell(...target);
  };
}
