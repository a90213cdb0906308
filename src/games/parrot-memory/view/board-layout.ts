import type { LitElement, ReactiveController } from 'lit';
import type { DeckCard } from '../rules/deck.js';
import type { MemoryStore } from '../store.js';
import {
  chooseShape,
  pictureDemand,
  shapeOf,
  withRowCut,
  type Demand,
  type Room,
  type Shape,
} from './board-shape.js';

/** Of both sides together, as in the styles. */
const SCROLLING_PADDING = 10;

/** What is on a board: how many cards, and what their faces ask of them in a given room. */
export interface Contents {
  readonly count: number;
  demand(room: Room, board: HTMLElement): Demand;
}

/** Width over height of a parrot's card at its widest. */
const PARROT_SHAPE = 0.88;

const pictureContents = new WeakMap<readonly DeckCard[], Contents>();

/** Cards taken for pictures, as the same object each time. */
export function asPictures(cards: readonly DeckCard[]): Contents {
  const count = cards.length;
  const contents = pictureContents.get(cards) ?? {
    count,
    demand: () => pictureDemand(count, PARROT_SHAPE),
  };
  pictureContents.set(cards, contents);
  return contents;
}

/**
 * Shapes the board to its room and its contents, whenever either changes. Once a card has been
 * seen, the columns stay, as the player remembers it by its place.
 */
export class BoardLayout implements ReactiveController {
  #board: HTMLElement | null = null;
  #contents: Contents | undefined;
  #observer: ResizeObserver | undefined;
  #frame = 0;
  #columns: number | undefined;
  /** The board on which a card was last turned. */
  #playedOn: HTMLElement | null = null;

  /** @param contents Gives the same object for as long as the contents are the same. */
  constructor(
    private readonly host: LitElement,
    private readonly store: MemoryStore,
    private readonly contents: () => Contents | undefined,
  ) {
    host.addController(this);
    store.cues.add((cue) => {
      if (cue === 'flip') this.#playedOn = this.#board;
    });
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
    // A resumed board may have been laid out before its words could be measured.
    if (board !== this.#playedOn) this.#columns = undefined;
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
    const kept = this.store.match.game.moves > 0 && this.#columns;
    const shapeWithin = (padding: number): Shape => {
      const [width, height] = [board.clientWidth - padding, board.clientHeight - padding];
      const room = { width, height, gap, em };
      const demand = contents.demand(room, board);
      const shape = kept ? shapeOf(count, kept, room, demand) : chooseShape(count, room, demand);
      return shape.needed > height + padding + 1 ? withRowCut(shape, room) : shape;
    };

    // The stage grows where the frame lets it. What still doesn't fit scrolls, in a narrower room.
    const { scrollTop, scrollLeft } = board;
    board.classList.remove('scrolls-inside', 'scrolls-sideways');
    const { needed, ...least } = shapeWithin(0);
    const isTooWide = least.columns * (least.width + gap) - gap > board.clientWidth;
    board.classList.toggle('scrolls-sideways', isTooWide);
    stage.style.setProperty('--_needed', `${needed + stage.offsetHeight - board.offsetHeight}px`);
    const scrolls = board.classList.toggle(
      'scrolls-inside',
      isTooWide || needed > board.clientHeight + 1,
    );
    const { columns, width, height } = shapeWithin(scrolls ? SCROLLING_PADDING : 0);
    this.#columns = columns;
    board.style.cssText = `--_columns:${columns};--_gap:${gap}px;--_card:${width}px;--_height:${height}px`;
    if (scrolls) board.scrollTo(scrollLeft, scrollTop);
  }
}
