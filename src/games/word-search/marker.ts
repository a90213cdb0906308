import type { LitElement } from 'lit';
import { isSameCell, lettersOf, type Cell } from '../../study/rules/puzzles/letters.js';
import { followDrag } from '../../study/view/drag.js';
import type { WordSearchStore } from './store.js';

/** The tangent of 22.5°, past which a drag is nearer to a diagonal. */
const DIAGONAL = 0.414;

/** Marks a line by a drag, by two presses or by keys. */
export class Marker {
  /** The cell that has, or would take, the focus. */
  cell: Cell = [0, 0];
  /** The line's first cell, while one is being drawn. */
  start: Cell | undefined;
  /** Whether the last line spelt no word. */
  hasMissed = false;

  constructor(
    private readonly host: LitElement,
    private readonly game: WordSearchStore,
  ) {}

  rest(cell: Cell): void {
    this.cell = cell;
    this.host.requestUpdate();
  }

  /** Begins a line at a cell, or ends it there. */
  choose(cell: Cell): void {
    const { start } = this;
    this.start = start ? undefined : cell;
    this.hasMissed = !!start && !isSameCell(start)(cell) && !this.game.mark(start, cell);
    if (this.hasMissed) this.game.cues.call('miss');
    this.rest(cell);
  }

  drag(press: PointerEvent, from: Cell): void {
    const side = (press.currentTarget as Element).getBoundingClientRect().width;
    const onward = this.game.state.dir === 'rtl' ? -1 : 1;
    const waiting = this.start;
    followDrag(press, {
      move: ({ x, y }) => {
        this.start = from;
        this.rest(this.#along(from, y / side, (onward * x) / side));
      },
      end: (drag) => {
        // A finger that slips within its cell has tapped it.
        if (!drag || isSameCell(from)(this.cell)) this.start = waiting;
        if (drag) this.choose(this.cell);
        this.host.requestUpdate();
      },
    });
  }

  readonly onKey = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const target = this.#targetOf(key);
    if (target) this.#focus(target);
    else if (key === 'Escape' && this.start) this.choose(this.start);
    else if (key !== 'Enter' && key !== ' ') return;
    else if (!event.repeat) this.choose(this.cell);
    event.preventDefault();
    event.stopPropagation();
  };

  /** Arrows go to a neighbour, and a letter to the next cell that holds it. */
  #targetOf(key: string): Cell | undefined {
    const { cells, dir, lang } = this.game.match.game.board.puzzle;
    const [row, column] = this.cell;
    const [columns, onward] = [cells[0]?.length ?? 0, dir === 'rtl' ? -1 : 1];
    const [letter, further] = lettersOf(key, lang);
    if (letter && !further) {
      const letters = cells.flat();
      const next = letters.indexOf(letter, row * columns + column + 1);
      const index = next < 0 ? letters.indexOf(letter) : next;
      return index < 0 ? this.cell : [Math.floor(index / columns), index % columns];
    }
    const targets: Record<string, Cell> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - onward],
      ArrowRight: [row, column + onward],
      Home: [row, 0],
      End: [row, columns - 1],
    };
    return targets[key];
  }

  #focus([row, column]: Cell): void {
    this.host.renderRoot.querySelector<HTMLElement>(`#cell-${row}-${column}`)?.focus();
  }

  /** The cell nearest to the end of a drag, on a row, a column or a diagonal. */
  #along([row, column]: Cell, y: number, x: number): Cell {
    const { cells } = this.game.match.game.board.puzzle;
    const down = Math.abs(y) > DIAGONAL * Math.abs(x) ? Math.sign(y) : 0;
    const across = Math.abs(x) > DIAGONAL * Math.abs(y) ? Math.sign(x) : 0;
    let steps = Math.round((y * down + x * across) / (down && across ? 2 : 1));
    while (!cells[row + steps * down]?.[column + steps * across]) steps--;
    return [row + steps * down, column + steps * across];
  }
}
