import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { faceName, type Side } from '../content/rules/faces.js';
import type { texts } from '../locales/en/puzzle.js';
import { StudyElement } from './element.js';
import { ask, type List } from './rules/list.js';
import { FEWEST_LETTERS, MOST_LETTERS } from './rules/puzzles/letters.js';
import type { Puzzle, PuzzleList } from './rules/puzzles/puzzle-list.js';
import type { OwnTypes } from './rules/types.js';
import { puzzleStyles } from './view/puzzle.styles.js';

const MOST_NAMED = 20;

interface PuzzleTypes extends OwnTypes {
  board: { readonly puzzle: Puzzle & { readonly cells: readonly (readonly unknown[])[] } };
}

/**
 * The base of a game with a grid of letters and a list beside it.
 *
 * @csspart grid - The grid of letters.
 * @csspart cell - One of its cells.
 * @csspart clues - The list beside or under the grid.
 * @csspart clue - One word's place in that list.
 * @csspart reveal - The button that shows a word.
 */
export abstract class PuzzleElement<
  Own extends PuzzleTypes,
  Key extends string,
> extends StudyElement<Own, Key | keyof typeof texts> {
  static override styles: CSSResultGroup = [StudyElement.styles, puzzleStyles];

  protected abstract readonly puzzleList: PuzzleList;
  #shownPuzzle: Puzzle | undefined;
  #checkedList: List | undefined;

  /** Forgets what the player was doing in the puzzle before. */
  protected abstract beginPuzzle(): void;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.#puzzle !== this.#shownPuzzle) this.beginPuzzle();
    this.#shownPuzzle = this.#puzzle;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { list } = this.game.match.game;
    if (list !== this.#checkedList) this.#nameLeftOut((this.#checkedList = list));
  }

  /** The grid and its list: side by side, or one over the other. */
  protected renderSheet(grid: unknown, list: unknown): TemplateResult {
    const { cells } = this.#puzzle;
    const size = `--_rows:${cells.length};--_columns:${cells[0]?.length}`;
    const page = html`<div class="page" .style=${size}>${grid}${list}</div>`;
    return html`<div class="sheet">${keyed(this.#puzzle, page)}</div>`;
  }

  protected renderClue(prompt: Side, lengths: string): TemplateResult {
    return html`${this.renderFace(prompt)}
      <span class="lengths" dir=${this.#puzzle.dir}>(${lengths})</span>`;
  }

  /** Keeps a word from reordering a sentence that runs the other way. */
  protected isolate(word = ''): string {
    return this.#puzzle.dir === this.localizer.direction ? word : `\u2068${word}\u2069`;
  }

  /** Says which language the words are in, if that is not the player's. */
  protected renderLanguage(): unknown {
    const { lang } = this.#puzzle;
    const { language } = this.localizer;
    if (!lang || lang.split('-')[0] === language.split('-')[0]) return nothing;
    try {
      const name = new Intl.DisplayNames(language, { type: 'language', fallback: 'none' }).of(lang);
      return name ? this.text('language', { name }) : nothing;
    } catch {
      // An author may write anything in `lang`.
      return nothing;
    }
  }

  get #puzzle(): Own['board']['puzzle'] {
    return this.game.match.game.board.puzzle;
  }

  #nameLeftOut(list: List): void {
    const { direction } = this;
    const names = list
      .map((item) => ask(list, item, direction === 'backward'))
      .filter((question) => this.puzzleList.lineUp([question], direction).length === 0)
      .map(({ prompt, answer }) => `“${faceName(prompt)}: ${faceName(answer)}”`);
    if (names.length === 0) return;
    this.game.fail(
      'content',
      `Left out (${names.length}): ${names.slice(0, MOST_NAMED).join(', ')}. A puzzle takes words of ${FEWEST_LETTERS} to ${MOST_LETTERS} letters, and in a crossword each must share a letter with another.`,
    );
  }
}
