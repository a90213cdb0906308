import type { LitElement, ReactiveController } from 'lit';
import type { Card } from '../rules/deck.js';
import { chooseShape, pictureDemand, type Demand, type Room, type Shape } from './board-shape.js';

/** Of both sides together, as in the styles. */
const SCROLLING_PADDING = 10;

/** What is on a board: how many cards, and what their faces ask of them in a given room. */
export interface Contents {
  readonly count: number;
  demand(room: Room, board: HTMLElement): Demand;
}

/** Width over height of a parrot's card at its widest. */
const PARROT_SHAPE = 0.88;

const pictureContents = new WeakMap<readonly Card[], Contents>();

/** Cards taken for pictures, as the same object each time. */
export function asPictures(cards: readonly Card[]): Contents {
  const count = cards.length;
  const contents = pictureContents.get(cards) ?? {
    count,
    demand: () => pictureDemand(count, PARROT_SHAPE),
  };
  pictureContents.set(cards, contents);
  return contents;
}

/** Shapes the board to its room and its contents, whenever either changes. */
export class BoardLayout implements ReactiveController {
  #board: HTMLElement | null = null;
  #contents: Contents | undefined;
  #observer: ResizeObserver | undefined;
  #frame = 0;

  /** @param contents Gives the same object for as long as the contents are the same. */
  constructor(
    private readonly host: LitElement,
    private readonly contents: () => Contents | undefined,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    // Laying out may resize the board, which an observer's own callback mustn't do.
    this.#observer = new ResizeObserver(() => {
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(() => this.#layOut());
    });
    if (this.#board) this.#observer.observe(this.#board);
  }

  hostUpdated(): void {
    const board = this.host.renderRoot.querySelector<HTMLElement>('.board');
    const contents = this.contents();
    if (board === this.#board && contents === this.#contents) return;
    this.#observer?.disconnect();
    if (board) this.#observer?.observe(board);
    this.#board = board;
    this.#contents = contents;
    this.#layOut();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  #layOut(): void {
    const board = this.#board;
    const contents = this.#contents;
    const stage = this.host.renderRoot.querySelector<HTMLElement>('.stage');
    if (!board || !contents) return void stage?.style.removeProperty('--_needed');
    if (!stage || !board.clientWidth) return;

    const em = parseFloat(getComputedStyle(board).fontSize);
    const { count } = contents;
    const gap = Math.max(
      6,
      Math.min(board.clientWidth / 50, 0.9 * em, (3 * em) / Math.sqrt(count)),
    );
    const shapeWithin = (padding: number): Shape => {
      const [width, height] = [board.clientWidth - padding, board.clientHeight - padding];
      const room = { width, height, gap, em };
      return chooseShape(count, room, contents.demand(room, board));
    };

    // The stage grows where the frame lets it. What still doesn't fit scrolls, in a narrower room.
    const { scrollTop } = board;
    board.classList.remove('scrolls-inside');
    const { needed } = shapeWithin(0);
    stage.style.setProperty('--_needed', `${needed + stage.offsetHeight - board.offsetHeight}px`);
    const scrolls = board.classList.toggle('scrolls-inside', needed > board.clientHeight + 1);
    const { columns, width, height } = shapeWithin(scrolls ? SCROLLING_PADDING : 0);
    board.style.cssText = `--_columns:${columns};--_gap:${gap}px;--_card:${width}px;--_height:${height}px`;
    if (scrolls) board.scrollTop = scrollTop;
  }
}
