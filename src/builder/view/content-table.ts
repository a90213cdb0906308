import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { contentKindOf } from '../model/draft.js';
import { codeOf, isLoss, showsSomething, SIDES, type Row, type Side } from '../model/rows.js';
import { isMedia } from '../editing/media.js';
import type { TextKey } from '../texts/wording.js';
import {
  checkbox,
  firstClickOnly,
  iconButton,
  problemLine,
  select,
  takeFiles,
  valueOf,
} from './controls.js';
import { EditorView } from './editor-view.js';
import { icon } from './icons.js';
import { attachMedia, type MediaDialog } from './media-dialog.js';
import { chanceOf, hasMore, prizeCells, prizeHeadings, studyCells } from './more-cells.js';

/** Only this many rows are in the page at once, so that a long list is as quick as a short one. */
const PAGE_ROWS = 100;
const COMPOSING_KEY = 229;
const CARD_LANGUAGES =
  'ar ca cs da de el en es fi fr he hi hu id it ja ko la nb nl pl pt ro ru sv th tr uk vi zh';

/** The editable table of pairs, prizes or symbols. Its last row is always empty, to type in. */
export class ContentTable extends EditorView {
  #page = 0;
  /** Whether the cells that most lists do without are on show. Until it is set, the list decides. */
  #showsMore: boolean | undefined;

  /** Turns to a row's page, and puts the cursor in one of its cells. */
  async focusCell(row: number, column = 'prompt'): Promise<void> {
    this.#turnTo(Math.floor(row / PAGE_ROWS));
    await this.focusOn(`#cell-${row}-${column}`);
  }

  protected override render(): TemplateResult {
    const { draft, review, wording } = this.editor;
    const { game, rows } = draft;
    const kind = contentKindOf(game);
    // Once shown, the columns stay, even while the last of their values is being retyped.
    if (rows.some((row) => hasMore(row, kind))) this.#showsMore ??= true;
    const showsMore = Boolean(this.#showsMore);
    const withTerms = kind !== 'pairs' && showsMore;
    const hasCodes = rows.some(codeOf);
    const pages = Math.floor(rows.length / PAGE_ROWS) + 1;
    this.#page = Math.min(this.#page, pages - 1);
    const first = this.#page * PAGE_ROWS;
    const chance = withTerms ? chanceOf(rows, wording.language) : undefined;
    const lines = [...rows, undefined].slice(first, first + PAGE_ROWS).map((row, offset) => {
      const index = first + offset;
      const problem = review.contentProblem?.row === index ? review.contentProblem : undefined;
      const fault = problem && wording.explainContent(problem.error);
      const share = chance?.(row);
      const loses = Boolean(row && isLoss(row, hasCodes));
      const more = (): unknown =>
        share === undefined
          ? studyCells(this.editor, index, row)
          : prizeCells(this.editor, index, row, share, loses);
      return guard([row, index, fault, showsMore, share, loses, wording], () =>
        this.#renderRow(row, index, fault, showsMore ? more() : nothing),
      );
    });
    return html`
      <div class="sheet ${kind}" ?data-terms=${withTerms} @keydown=${this.#onKeyDown}>
        <div class="sheet-row sheet-head">
          <span></span>
          ${kind === 'pairs' ? SIDES.map((side) => this.#renderSideHeading(side)) : html`<b>${this.text(this.#nameKey('prompt'))}</b>`}
          ${withTerms ? prizeHeadings(this.editor) : nothing}
        </div>
        ${lines}
      </div>
      ${pages > 1 ? this.#renderPager(pages) : nothing}
      ${kind ? checkbox(this.text(`${kind}More`), showsMore, (isOn) => this.#showMore(isOn)) : nothing}
      <builder-media .editor=${this.editor}></builder-media>
    `;
  }

  #nameKey(side: Side): TextKey {
    const kind = contentKindOf(this.editor.draft.game);
    if (kind === 'pairs') return side === 'answer' ? 'back' : 'front';
    return kind === 'prizes' ? 'prize' : 'symbol';
  }

  #renderSideHeading(side: Side): TemplateResult {
    const { draft, wording } = this.editor;
    const value = draft.languages[SIDES.indexOf(side)] ?? '';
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

  #renderRow(
    row: Row | undefined,
    index: number,
    problem: string | undefined,
    more: unknown,
  ): unknown {
    const sides = contentKindOf(this.editor.draft.game) === 'pairs' ? SIDES : SIDES.slice(0, 1);
    const remove = firstClickOnly(() => {
      this.editor.removeRow(index);
      void this.focusCell(index);
    });
    return html`
      <div class="sheet-row" data-row=${index} ?data-new=${!row} ?data-faulty=${Boolean(problem)}>
        <span class="row-number" aria-hidden="true">${row ? index + 1 : '+'}</span>
        ${sides.map((side) => this.#renderCard(row, index, side, problem))} ${more}
        ${row ? iconButton('close', this.text('removeRow', { row: index + 1 }), remove) : nothing}
        ${problemLine({ id: `row-${index}`, problem })}
      </div>
    `;
  }

  #renderCard(row: Row | undefined, index: number, side: Side, problem?: string): unknown {
    const card = row?.[side] ?? {};
    const place = { column: this.text(this.#nameKey(side)), row: index + 1 };
    const isUnmatched = side === 'answer' && showsSomething(row?.prompt);
    const isFirstOfNew = !row && side === 'prompt';
    const hint = isUnmatched
      ? this.text('noMatch')
      : isFirstOfNew
        ? this.text('addRow')
        : undefined;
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
            id="cell-${index}-${side}"
            rows="1"
            dir="auto"
            spellcheck="false"
            autocapitalize="off"
            aria-label=${this.text('cell', place)}
            aria-describedby=${problem ? `row-${index}-problem` : nothing}
            placeholder=${card.image || card.audio ? nothing : (hint ?? nothing)}
            .value=${live(card.text ?? '')}
            @input=${(event: Event) => this.editor.setFace(index, side, { text: valueOf(event) })}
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

  #showMore(isOn: boolean): void {
    this.#showsMore = isOn;
    this.requestUpdate();
  }

  #turnTo(page: number): void {
    this.#page = page;
    this.requestUpdate();
  }

  /** Words that are typed on one of a row's buttons are meant for the next cell. */
  #typeOnAfter(button: Element): void {
    const fields = this.querySelectorAll<HTMLTextAreaElement>('.sheet :is(textarea, [type=text])');
    const next = [...fields].find(
      (field) => button.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    next?.focus();
    next?.setSelectionRange(next.value.length, next.value.length);
  }

  /** Enter goes to the next card, and the arrows up and down a column, as in a spreadsheet. */
  readonly #onKeyDown = (event: KeyboardEvent): void => {
    // Safari ends a composition before it tells of the key that did so.
    if (event.isComposing || event.keyCode === COMPOSING_KEY || event.ctrlKey || event.metaKey)
      return;
    const cell = event.target as HTMLTextAreaElement;
    // Tab would take hundreds of presses to get out of a long table.
    if (event.key === 'Escape') document.querySelector<HTMLElement>('#next')?.focus();
    if (cell.matches('button') && /^(\S|Dead)$/u.test(event.key)) return this.#typeOnAfter(cell);
    const [, at, column] = /^cell-(\d+)-(.+)/.exec(cell.id) ?? [];
    if (!column || event.shiftKey) return;
    const row = Number(at);
    const hasLines = cell.value.includes('\n');
    const isFront = column === 'prompt' && contentKindOf(this.editor.draft.game) === 'pairs';
    const targets: Record<string, [number, string] | false> = {
      Tab: isFront && [row, 'answer'],
      Enter: !cell.matches('[data-lines]') && (isFront ? [row, 'answer'] : [row + 1, 'prompt']),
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
