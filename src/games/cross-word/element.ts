import { html, noChange, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { button } from '../../design/button.js';
import type { Properties } from '../../design/configurable-element.js';
import { texts as en } from '../../locales/en/cross-word.js';
import { texts as ptBR } from '../../locales/pt-BR/cross-word.js';
import { PuzzleElement } from '../../study/puzzle-element.js';
import { questionsLike } from '../../study/rules/answers.js';
import { crosswordList } from '../../study/rules/puzzles/puzzle-list.js';
import { answerFieldStyles, letterButtons, specialLetters } from '../../study/view/answer-field.js';
import { CrosswordController } from './controller.js';
import { keepFocus, renderBoxes, renderGrid } from './grid.js';
import { hasMistake, isFull, Pen, writtenIn } from './pen.js';
import { crosswordRules, type CrosswordGame, type CrosswordWord } from './rules.js';
import type { CrosswordState, CrosswordStore } from './store.js';
import { styles } from './styles.js';

/**
 * A crossword made from a list, whose prompts are the clues.
 *
 * @tag cross-word
 *
 * @csspart cell-word - A cell of the present word.
 * @csspart cell-current - The cell that the next letter goes to.
 * @csspart cell-right - A cell that is known to be right.
 * @csspart cell-wrong - A cell that a check found wrong.
 * @csspart cell-revealed - A cell whose letter was shown.
 * @csspart clue-current - The present word's clue.
 * @csspart note - The author's note on a word, once that is finished.
 * @csspart letters - The buttons for letters that a keyboard may lack.
 * @csspart check - The button that checks the words that are filled in.
 *
 * @cssprop --fl-crossword-surface - This game's background, in place of `--fl-surface`.
 * @cssprop --fl-crossword-text - This game's text and lines, in place of `--fl-text`.
 * @cssprop --fl-crossword-accent - This game's present word and main button, in place of `--fl-accent`.
 */
export class CrossWord extends PuzzleElement<CrosswordGame, keyof typeof en> {
  static override styles = [PuzzleElement.styles, answerFieldStyles, styles];
  static override options = crosswordRules.options;
  static override moves = ['enter', 'check', 'reveal'];

  protected readonly game = new CrosswordController(this, this.settings);
  protected readonly dictionaries = { en, 'pt-BR': ptBR };
  protected readonly puzzleList = crosswordList;
  readonly #pen = new Pen(this, this.game);
  #letters: readonly string[] = [];
  #clueInView: Element | null = null;

  protected beginPuzzle(): void {
    const { entries } = this.game.match.game.board.puzzle;
    const questions = entries[0] ? questionsLike(entries[0].question) : [];
    const plain = specialLetters(questions.map(({ answer }) => answer));
    // A vowel sign is no letter by itself, so a cell that has one gets a button of its own.
    const signed = entries.flatMap(({ letters }) => letters).filter((cell) => /\p{M}/u.test(cell));
    this.#letters = [...new Set([...plain, ...signed])].sort();
    this.#pen.putDown(0);
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const clue = this.renderRoot.querySelector<HTMLElement>('[part~=clue-current]');
    const list = clue?.closest('.clues');
    if (clue && list && clue !== this.#clueInView) {
      // `scrollIntoView` would move the page too.
      const spare = Math.max(0, list.clientHeight - clue.offsetHeight);
      list.scrollTop = clue.offsetTop - spare / 2;
    }
    this.#clueInView = clue;
  }

  protected renderBoard(state: CrosswordState): TemplateResult {
    const renderGroup = (way: 'across' | 'down'): unknown => {
      const clues = state.words.flatMap((word, index) =>
        word.down === (way === 'down') ? this.#renderWord(state, word, index) : [],
      );
      return clues.length
        ? html`<h3>${this.text(way)}</h3>
            <ol>
              ${clues}
            </ol>`
        : nothing;
    };
    return this.renderSheet(
      renderGrid(state, this.#pen, this.#lang),
      html`<div class="clues scrolls-inside" part="clues">
        ${renderGroup('across')}${renderGroup('down')}
      </div>`,
    );
  }

  protected override renderNarration(state: CrosswordState): unknown {
    const { hasStepped, word, at } = this.#pen;
    const letter = writtenIn(state, state.words[word] as CrosswordWord)[at];
    return hasStepped ? `${at + 1}: ${letter || this.text('blank')}` : nothing;
  }

  protected renderStatus(state: CrosswordState): unknown {
    const { phase, feedback, words, cells } = state;
    const count = words.filter((word) => hasMistake(state, word)).length;
    const ending = phase === 'over' ? this.text('solved') : '';
    if (feedback && 'revealed' in feedback) {
      return `${this.text('revealed', { word: this.isolate(words[feedback.revealed]?.answer) })} ${ending}`;
    }
    if (feedback && count) return this.text('toCorrect', { count });
    if (feedback?.almost) return `${this.text('accents')} ${ending}`;
    if (ending || feedback) return ending || this.text('soFar');
    if (!cells.flat().includes('')) return this.text('full');
    return cells.flat().some(Boolean)
      ? nothing
      : html`${this.renderLanguage()} ${this.text('begin')}`;
  }

  protected override renderControls(state: CrosswordState): unknown {
    if (state.phase === 'over') return super.renderControls(state);
    const { words } = state;
    const letters = letterButtons(this.#letters, this.text('letters'), () => this.#pen.field);
    const isCheckable = (word: CrosswordWord): boolean =>
      word.status === 'open' && isFull(state, word);
    return html`
      <div class="tools" @mousedown=${keepFocus}>
        ${super.renderControls(state)}
        ${button({
          label: this.text('reveal'),
          onPress: () => this.#revealPresent(),
          unavailable: words[this.#pen.word]?.status !== 'open',
          part: 'reveal',
        })}
        ${button({
          label: this.text('check'),
          onPress: () => this.#checkAll(),
          unavailable: !words.some(isCheckable),
          primary: true,
          autofocus: false,
          part: 'check',
        })}
        ${this.#letters.length ? html`<div class="alphabet scrolls-inside">${letters}</div>` : nothing}
      </div>
    `;
  }

  get #lang(): string | undefined {
    return this.game.match.game.board.puzzle.lang;
  }

  #revealPresent(): void {
    if (this.reveal(this.#pen.word)) this.#pen.goToNext(({ status }) => status === 'open');
  }

  #checkAll(): void {
    if (!this.check()) return;
    const { state } = this;
    if (this.#pen.goToNext((word) => hasMistake(state, word))) return;
    this.#pen.goToNext(({ status }) => status === 'open');
  }

  #renderWord(state: CrosswordState, word: CrosswordWord, index: number): TemplateResult {
    const { number, down, prompt, lengths, status, note } = word;
    const pen = this.#pen;
    const isPresent = index === pen.word;
    const isCurrent = isPresent && state.phase === 'playing';
    const way = this.text(down ? 'down' : 'across');
    return html`
      <li part="clue ${isCurrent ? 'clue-current' : ''}" data-status=${status}>
        <b class="number">${number}</b>
        <p>${this.renderClue(prompt, lengths)} ${this.renderListen(prompt)}</p>
        ${note ? html`<p class="note" part="note" dir="auto">${note}</p>` : nothing}
        ${isCurrent ? renderBoxes(state, pen, this.#lang) : nothing}
        <input
          id="word-${index}"
          aria-label="${number} ${way}: ${this.nameOf(prompt)}. ${this.text('lengths', { lengths })}"
          aria-description=${isPresent && pen.field?.value ? noChange : this.#describe(state, word)}
          tabindex=${isPresent ? 0 : -1}
          lang=${this.#lang ?? nothing}
          dir=${state.dir}
          autocomplete="off"
          autocorrect="off"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="enter"
          ?readonly=${status !== 'open'}
          ?data-autofocus=${isCurrent}
          @focus=${() => index === pen.word || pen.putDown(index)}
          @input=${pen.onInput}
          @keydown=${pen.onKey}
        />
      </li>
    `;
  }

  /** The letters known so far. They hold still during typing, or each key would have them read again. */
  #describe(state: CrosswordState, word: CrosswordWord): string | typeof nothing {
    const letters = writtenIn(state, word);
    if (!letters.some(Boolean)) return nothing;
    const spelt = letters.map((letter) => letter || this.text('blank')).join(', ');
    return word.answer ?? (hasMistake(state, word) ? `${this.text('mistaken')}: ${spelt}` : spelt);
  }
}

export interface CrossWord
  extends
    Properties<typeof crosswordRules.options, 'items' | 'direction' | 'order'>,
    Pick<CrosswordStore, 'enter' | 'check' | 'reveal'> {}
