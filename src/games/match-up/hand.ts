import type { LitElement } from 'lit';
import { followDrag, type Drag } from '../../study/view/drag.js';
import type { MatchUpPair } from './rules.js';

export type Column = keyof MatchUpPair;

/** Where a piece lies. */
export interface Place {
  readonly column: Column;
  readonly index: number;
}

export const isAt = (place: Place | undefined, { column, index }: Place): boolean =>
  place?.column === column && place.index === index;

const facing = (column: Column): Column => (column === 'prompt' ? 'answer' : 'prompt');

interface Table {
  /** A piece has been picked up. */
  lift(place: Place): void;
  join(pair: MatchUpPair): void;
}

/** Turns taps, keys and drags into pairs. A piece's button has `data-column` and `data-index`. */
export class Hand {
  /** The piece that has been picked up. */
  held: Place | undefined;
  /** The piece that it is being dragged over or, for the length of a move, has been put to. */
  target: Place | undefined;
  drag: Drag | undefined;

  constructor(
    private readonly host: LitElement,
    private readonly table: Table,
  ) {}

  empty(): void {
    this.#hold(undefined);
  }

  tap(place: Place, { detail }: MouseEvent): void {
    if (this.held && this.held.column !== place.column) return this.#putTo(place);
    if (isAt(this.held, place)) return this.empty();
    this.#hold(place);
    const isByKey = detail === 0;
    if (isByKey) this.#focus(facing(place.column));
  }

  press(place: Place, event: PointerEvent): void {
    followDrag(event, {
      move: (drag) => {
        if (!isAt(this.held, place)) this.#hold(place);
        this.drag = drag;
        this.target = this.#pieceUnder(drag, facing(place.column));
        this.host.requestUpdate();
      },
      end: (drag) => (drag && this.target ? this.#putTo(this.target) : this.empty()),
    });
  }

  /** The arrows across change columns, and Escape puts a piece down. */
  key(column: Column, event: KeyboardEvent): boolean {
    if (event.altKey || event.ctrlKey || event.metaKey) return false;
    if (event.key === 'Escape' && this.held) this.empty();
    else if (/^Arrow(Left|Right)$/.test(event.key)) this.#focus(facing(column));
    else return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  #hold(place: Place | undefined): void {
    this.held = place;
    this.target = this.drag = undefined;
    if (place) this.table.lift(place);
    this.host.requestUpdate();
  }

  #putTo(target: Place): void {
    const { index } = this.held as Place;
    this.target = target;
    this.table.join({ prompt: index, answer: index, [target.column]: target.index });
    this.empty();
  }

  #focus(column: Column): void {
    this.host.renderRoot
      .querySelector<HTMLElement>(`[data-column=${column}][tabindex="0"]`)
      ?.focus();
  }

  #pieceUnder({ event }: Drag, column: Column): Place | undefined {
    const piece = this.host.shadowRoot
      ?.elementsFromPoint(event.clientX, event.clientY)
      .find((element) => element.matches(`[data-column=${column}]`));
    return piece && { column, index: Number(piece.getAttribute('data-index')) };
  }
}
