import { html, nothing, svg, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import type { Properties } from '../../design/configurable-element.js';
import { texts as en } from '../../locales/en/word-search.js';
import { texts as ptBR } from '../../locales/pt-BR/word-search.js';
import { PuzzleElement } from '../../study/puzzle-element.js';
import { isSameCell, type Cell } from '../../study/rules/puzzles/letters.js';
import { wordSearchList } from '../../study/rules/puzzles/puzzle-list.js';
import { cellsOn, type Line } from '../../study/rules/puzzles/word-search-layout.js';
import { WordSearchController } from './controller.js';
import { Marker } from './marker.js';
import { wordSearchRules, type WordSearchGame, type WordSearchWord } from './rules.js';
import type { WordSearchState, WordSearchStore } from './store.js';
import { styles } from './styles.js';

const INKS = 5;
/** A prompt this short stands beside its word, where there is room. */
const LONGEST_GLOSS = 24;

const stroke = ({ from, to }: Line, ink: number | string): TemplateResult =>
  svg`<path part="stroke" data-ink=${ink} pathLength="1" d="M${from[1]} ${from[0]}L${to[1]} ${to[0]}" />`;

const inkOf = ({ mark }: WordSearchWord, index: number): number | string =>
  mark?.revealed ? 'revealed' : index % INKS;

/**
 * A word search made from a list.
 *
 * @tag word-search
 *
 * @csspart stroke - The marker's stroke over a word.
 * @csspart clue-found - A word in the list that has been marked.
 *
 * @cssprop --fl-word-search-surface - This game's background, in place of `--fl-surface`.
 * @cssprop --fl-word-search-text - This game's letters and lines, in place of `--fl-text`.
 * @cssprop --fl-word-search-accent - This game's marker and main button, in place of `--fl-accent`.
 */
export class WordSearch extends PuzzleElement<WordSearchGame, keyof typeof en> {
  static override styles = [PuzzleElement.styles, styles];
  static override options = wordSearchRules.options;
  static override moves = ['mark', 'reveal'];

  protected readonly game = new WordSearchController(this, this.settings);
  protected readonly dictionaries = { en, 'pt-BR': ptBR };
  protected readonly puzzleList = wordSearchList;
  #marker = new Marker(this, this.game);

  constructor() {
    super();
    this.game.on('game-move', ({ state: { latest } }) => {
      this.#marker.hasMissed = false;
      this.#marker.start = undefined;
      const entry = this.game.match.game.board.puzzle.entries[latest ?? -1];
      if (entry) this.voice.play(entry.question.answer);
    });
  }

  protected beginPuzzle(): void {
    this.#marker = new Marker(this, this.game);
  }

  protected renderBoard(state: WordSearchState): TemplateResult {
    const { clues } = this;
    return this.renderSheet(
      this.#renderGrid(state),
      html`
        <div
          class="clues scrolls-inside"
          part="clues"
          tabindex="0"
          role="group"
          aria-labelledby="list"
          ?data-clues=${clues}
        >
          <h3 id="list">${this.text(clues ? 'clues' : 'words')}</h3>
          <ul>
            ${state.words.map((word, index) => this.#renderWord(word, index))}
          </ul>
        </div>
      `,
    );
  }

  /** The letters under a line that is being drawn by keys. */
  protected override renderNarration({ cells }: WordSearchState): unknown {
    const { start, cell } = this.#marker;
    const line =
      start && !this.renderRoot.querySelector('[data-dragged]')
        ? cellsOn({ from: start, to: cell })
        : [];
    return line.length > 1 ? line.map(([row, column]) => cells[row]?.[column]).join(' ') : nothing;
  }

  protected renderStatus({ phase, words, latest }: WordSearchState): unknown {
    const { answer, mark } = words[latest ?? -1] ?? {};
    const word = this.isolate(answer);
    const ending = phase === 'over' ? this.text('solved') : '';
    if (this.#marker.start) return this.text('lastLetter');
    if (this.#marker.hasMissed) return this.text('noWord');
    if (!mark) return html`${this.clues ? this.renderLanguage() : nothing} ${this.text('begin')}`;
    if (mark.revealed) return `${this.text('revealed', { word })} ${ending}`;
    return ending || this.text('found', { word, count: words.filter((each) => !each.mark).length });
  }

  protected override renderControls(state: WordSearchState): unknown {
    const word = state.words.findIndex(({ mark }) => !mark);
    const onPress = (): boolean => this.reveal(word);
    return [
      super.renderControls(state),
      word < 0 ? nothing : button({ label: this.text('reveal'), onPress, part: 'reveal' }),
    ];
  }

  get #lang(): string | undefined {
    return this.game.match.game.board.puzzle.lang;
  }

  #renderGrid({ cells, words, dir, phase }: WordSearchState): TemplateResult {
    const marker = this.#marker;
    const marked = words.flatMap(({ mark }) => (mark ? cellsOn(mark) : []));
    const renderCell = (letter: string, cell: Cell): TemplateResult => {
      const isCurrent = isSameCell(cell)(marker.cell);
      return html`<div
        class="cell"
        part="cell"
        id="cell-${cell.join('-')}"
        role="gridcell"
        aria-describedby=${marked.some(isSameCell(cell)) ? 'found' : nothing}
        tabindex=${isCurrent ? 0 : -1}
        ?data-autofocus=${isCurrent && phase === 'playing'}
        @focus=${() => marker.rest(cell)}
        @pointerdown=${(press: PointerEvent) => marker.drag(press, cell)}
        @click=${() => marker.choose(cell)}
        @keydown=${marker.onKey}
      >
        <b>${letter}</b>
      </div>`;
    };
    const { start, cell } = marker;
    const isStraight = start && cellsOn({ from: start, to: cell }).length > 0;
    return html`
      <div class="grid" part="grid" dir=${dir} ?inert=${phase === 'over'}>
        <svg viewBox="-0.5 -0.5 ${cells[0]?.length} ${cells.length}" aria-hidden="true">
          ${words.map((word, index) => (word.mark ? stroke(word.mark, inkOf(word, index)) : nothing))}
          ${start ? stroke({ from: start, to: isStraight ? cell : start }, 'wet') : nothing}
        </svg>
        <div
          role="grid"
          aria-label=${this.text('grid')}
          lang=${this.#lang ?? nothing}
          translate="no"
        >
          ${cells.map((letters, row) => html`<div class="row" role="row">${letters.map((letter, column) => renderCell(letter, [row, column]))}</div>`)}
        </div>
        <span id="found" hidden>${this.text('isFound')}</span>
      </div>
    `;
  }

  #renderWord(word: WordSearchWord, index: number): TemplateResult {
    const { prompt, lengths, answer, mark } = word;
    const hasGloss =
      !this.clues && (prompt.text ? prompt.text.length <= LONGEST_GLOSS : !!prompt.image);
    return html`
      <li part="clue ${mark ? 'clue-found' : ''}" data-ink=${mark ? inkOf(word, index) : nothing}>
        ${this.clues ? html`${this.renderClue(prompt, lengths)} ${this.renderListen(prompt)}` : nothing}
        ${answer ? html`<bdi class="word" lang=${this.#lang ?? nothing} translate="no">${answer}</bdi>` : nothing}
        ${hasGloss ? html`<span class="gloss">${this.renderFace(prompt)}</span>` : nothing}
        ${mark ? html`<span class="unseen">${this.text('isFound')}</span>` : nothing}
      </li>
    `;
  }
}

export interface WordSearch
  extends
    Properties<typeof wordSearchRules.options, 'items' | 'direction' | 'order'>,
    Pick<WordSearchStore, 'mark' | 'reveal'> {}
