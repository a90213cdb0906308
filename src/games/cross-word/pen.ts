import type { LitElement } from 'lit';
import { giveHeadStart } from '../../element/head-start.js';
import { isSameCell, lettersOf, type Cell } from '../../study/rules/puzzles/letters.js';
import { isSubmitKey } from '../../design/submit-key.js';
import type { CrosswordWord } from './rules.js';
import type { CrosswordState, CrosswordStore } from './store.js';

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const writtenIn = ({ cells }: CrosswordState, word: CrosswordWord): string[] =>
  word.cells.map(([row, column]) => cells[row]?.[column] ?? '');

export const isFull = (state: CrosswordState, word: CrosswordWord): boolean =>
  !writtenIn(state, word).includes('');

export const hasMistake = (state: CrosswordState, word: CrosswordWord): boolean =>
  isFull(state, word) && state.mistakes.some((cell) => word.cells.some(isSameCell(cell)));

/**
 * Where the player is writing. A word's field holds what has been typed since the pen was put down,
 * and is left alone meanwhile, so that dead keys and composition work as they do anywhere.
 */
export class Pen {
  word = 0;
  /** Whether arrows have brought the pen to its cell, which a screen reader should then name. */
  hasStepped = false;
  /** The word's letters when the pen was put down. */
  #before: readonly string[] = [];
  #start = 0;
  #typed = 0;

  constructor(
    private readonly host: LitElement,
    private readonly game: CrosswordStore,
  ) {}

  /** The place in the word of the cell that the next letter goes to. */
  get at(): number {
    return Math.min(this.#start + this.#typed, this.#before.length - 1);
  }

  get field(): HTMLInputElement | null {
    return this.host.renderRoot?.querySelector(`#word-${this.word}`) ?? null;
  }

  putDown(word: number, at = 0): void {
    const { state } = this.game;
    if (this.field) this.field.value = '';
    this.word = word;
    this.#before = writtenIn(state, state.words[word] as CrosswordWord);
    this.hasStepped = false;
    this.#start = at;
    this.#typed = 0;
    this.host.requestUpdate();
  }

  /** Goes to the next word that is wanted, and gives whether there is one. */
  goToNext(isWanted: (word: CrosswordWord) => boolean, step = 1): boolean {
    const { words } = this.game.state;
    const inTurn = words.map(
      (_, index) => (this.word + words.length + step * (index + 1)) % words.length,
    );
    const next = inTurn.find((index) => isWanted(words[index] as CrosswordWord));
    if (next !== undefined) this.#goTo(next, 0, this.field?.matches(':focus'));
    return next !== undefined;
  }

  /** A second press on a cell turns to its other word. A first prefers one that begins there. */
  press(cell: Cell, press: Event): void {
    const { words, phase } = this.game.state;
    const { cells, down } = words[this.word] as CrosswordWord;
    const place = cells.findIndex(isSameCell(cell));
    const isAgain = place === this.at && this.field?.matches(':focus');
    const begun = words.find((word) => word.cells.findIndex(isSameCell(cell)) === 0);
    this.#goToCell(cell, isAgain ? !down : place >= 0 ? down : (begun?.down ?? down));
    if (phase === 'playing')
      giveHeadStart(this.host, press, press.currentTarget as Element, 'pressed');
  }

  readonly onInput = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    const room = this.#before.length - this.#start;
    const all = lettersOf(field.value, this.game.match.game.board.puzzle.lang);
    const letters = all.slice(0, room);
    if (all.length > room && !(event as InputEvent).isComposing) field.value = letters.join('');
    // What is taken back gives a crossing word its letter again.
    const takenBack = Array.from(
      { length: Math.max(0, this.#typed - letters.length) },
      (_, index) => {
        const at = this.#start + letters.length + index;
        return this.#isCrossed(at) ? (this.#before[at] ?? '') : '';
      },
    );
    this.#typed = letters.length;
    this.hasStepped = false;
    this.#write([...letters, ...takenBack]);
    this.host.requestUpdate();
  };

  readonly onKey = (event: KeyboardEvent): void => {
    const { key, isComposing, ctrlKey, metaKey, altKey } = event;
    if (isComposing || ctrlKey || metaKey || altKey) return;
    const arrow = ARROWS[key];
    if (isSubmitKey(event)) this.#moveOn(event.shiftKey ? -1 : 1);
    else if (arrow) this.#step(arrow);
    else if (key === 'Home') this.putDown(this.word);
    else if (key === 'Delete' || (key === 'Backspace' && !this.field?.value)) this.#erase(key);
    else return;
    event.preventDefault();
  };

  #moveOn(step: number): void {
    if (this.goToNext(({ status }) => status === 'open', step)) return;
    this.host.renderRoot.querySelector<HTMLElement>('[part~=next]')?.focus();
  }

  #erase(key: string): void {
    this.putDown(this.word, this.at);
    if (!this.#write(['']) && key === 'Backspace' && this.#start > 0) {
      this.#start--;
      this.#write(['']);
    }
    this.putDown(this.word, this.#start);
  }

  /** Turns to the word that runs this way, or else goes to the next cell, over any gap. */
  #step([down, right]: Cell): void {
    const { words, cells, dir } = this.game.state;
    const word = words[this.word] as CrosswordWord;
    let [row, column] = word.cells[this.at] as Cell;
    if (word.down === !!down || !this.#isCrossed(this.at)) {
      do [row, column] = [row + down, column + (dir === 'rtl' ? -right : right)];
      while (cells[row]?.[column] === null);
    }
    this.#goToCell([row, column], !!down);
    this.hasStepped = true;
  }

  #goToCell(cell: Cell, isDown: boolean): void {
    const { words } = this.game.state;
    const through = words.filter(({ cells }) => cells.some(isSameCell(cell)));
    const word = through.find(({ down }) => down === isDown) ?? through[0];
    if (word) this.#goTo(words.indexOf(word), word.cells.findIndex(isSameCell(cell)), true);
  }

  #goTo(word: number, at: number, takesFocus?: boolean): void {
    this.putDown(word, at);
    // At once, as a phone opens its keyboard only within a tap.
    if (takesFocus) this.field?.focus({ preventScroll: true });
  }

  #isCrossed(at: number): boolean {
    const { words } = this.game.state;
    const cell = words[this.word]?.cells[at] as Cell;
    return words.filter(({ cells }) => cells.some(isSameCell(cell))).length > 1;
  }

  #write(letters: readonly string[]): boolean {
    const { state } = this.game;
    const written = writtenIn(state, state.words[this.word] as CrosswordWord);
    written.splice(this.#start, letters.length, ...letters);
    return this.game.enter(this.word, written.map((letter) => letter || '_').join(' '));
  }
}
