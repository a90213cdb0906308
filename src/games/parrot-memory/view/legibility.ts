import { html, nothing, type LitElement, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { fitCaptions, hyphenateCaptions } from '../../../content/view/caption-fit.js';
import type { MemoryController } from '../controller.js';
import type { DeckCard } from '../rules/deck.js';
import type { Contents } from './board-layout.js';
import { pictureDemand } from './board-shape.js';
import type { Sides } from './sides.js';
import { leastFontSize, TextDemand } from './text-demand.js';

/** No text on a board is more than this many times as large as the smallest. */
const MOST_CONTRAST = 1.7;
/** Words and photographs want width more than parrots do. */
const WIDEST = 1.25;

/** Keeps an author's words readable: on the cards, and enlarged where a card can't hold them. */
export class Legibility implements ReactiveController {
  #fitted = new WeakSet<Element>();
  #observer: ResizeObserver | undefined;
  #card: HTMLElement | null = null;
  #cards: readonly DeckCard[] | undefined;
  #contents: Contents | undefined;
  #demand: TextDemand | undefined;
  /** The card that was last turned or asked for, and whether its face is shown enlarged. */
  #offered: number | undefined;
  #isEnlarged = false;

  constructor(
    private readonly host: LitElement,
    private readonly game: MemoryController,
    private readonly sides: Sides,
  ) {
    host.addController(this);
    game.cues.add((cue) => cue === 'flip' && this.offer(game.turned.at(-1)));
  }

  /** What the board of these cards holds. It is the same object until they or the typeface change. */
  contents(cards: readonly DeckCard[]): Contents {
    if (cards === this.#cards && this.#contents) return this.#contents;
    if (cards !== this.#cards) this.#offered = undefined;
    this.#cards = cards;
    this.#demand = undefined;
    const faces = cards.map(({ face }) => face);
    return (this.#contents = {
      count: faces.length,
      demand: (room, board) => {
        this.#demand ??= new TextDemand(faces, getComputedStyle(board).fontFamily);
        const pictures = pictureDemand(faces.length, WIDEST);
        return faces.some(({ text }) => text) ? this.#demand.in(room, pictures) : pictures;
      },
    });
  }

  /** Enlarges a card that is up, if its words don't fit it. */
  offer(index: number | undefined): void {
    this.#offered = index;
    this.#isEnlarged = false;
    this.host.requestUpdate();
  }

  renderEnlarged(): unknown {
    const face = this.#isEnlarged && this.#offered !== undefined && this.game.faceAt(this.#offered);
    if (!face) return nothing;
    // A screen reader has already said all of it.
    return keyed(
      face,
      html`
        <div
          class="enlarged"
          part="enlarged"
          aria-hidden="true"
          .style=${`--_length:${face.text?.length}`}
          ?data-above=${this.#isInLowerHalf}
          @mousedown=${keepFocus}
          @click=${this.#dismiss}
        >
          ${this.sides.face(face)}
        </div>
      `,
    );
  }

  hostConnected(): void {
    this.#observer = new ResizeObserver(() => this.#refit());
    this.#card = null;
    document.fonts.addEventListener('loadingdone', this.#onFonts);
    this.host.addEventListener('keydown', this.#onKey, true);
  }

  hostUpdated(): void {
    const card = this.host.renderRoot.querySelector<HTMLElement>('.card');
    if (card !== this.#card) {
      this.#observer?.disconnect();
      if (card) this.#observer?.observe(card);
      this.#card = card;
    }
    this.#fitNew();
    if (!this.#isEnlarged && this.#offeredCard?.querySelector('.clipped')) {
      this.#isEnlarged = true;
      this.host.requestUpdate();
    }
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    document.fonts.removeEventListener('loadingdone', this.#onFonts);
    this.host.removeEventListener('keydown', this.#onKey, true);
  }

  get #offeredCard(): Element | undefined {
    return this.host.renderRoot.querySelectorAll('.cards .card')[this.#offered ?? -1];
  }

  get #isInLowerHalf(): boolean {
    const middle = (element: Element | null | undefined): number => {
      const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
      return (top + bottom) / 2;
    };
    return middle(this.#offeredCard) > middle(this.host.renderRoot.querySelector('.table'));
  }

  readonly #dismiss = (): void => this.offer(undefined);

  readonly #onKey = ({ key }: KeyboardEvent): void => {
    if (this.#isEnlarged && /^(Escape|Arrow|Tab|Home|End)/.test(key)) this.#dismiss();
  };

  readonly #onFonts = (): void => {
    this.#contents = undefined;
    this.#fitted = new WeakSet();
    this.host.requestUpdate();
  };

  #refit(): void {
    this.#fitted = new WeakSet();
    this.#fitNew();
  }

  #fitNew(): void {
    const unfitted = (selector: string): HTMLElement[] =>
      [...this.host.renderRoot.querySelectorAll<HTMLElement>(`${selector} .caption`)].filter(
        ({ firstElementChild: words }) =>
          words && !this.#fitted.has(words) && this.#fitted.add(words),
      );
    const [onCards, enlarged, inReview] = [
      unfitted('.paper'),
      unfitted('.enlarged'),
      unfitted('.review'),
    ];
    const card = this.#card;
    if (!card || onCards.length + enlarged.length + inReview.length === 0) return;

    const em = parseFloat(getComputedStyle(card).fontSize);
    const least = leastFontSize(em);
    const size = { width: card.offsetWidth, height: card.offsetHeight };
    const smallest = card.matches('.cards *')
      ? this.#demand?.smallestSize(size, size.height)
      : undefined;
    fitCaptions(onCards, { least, most: MOST_CONTRAST * Math.max(least, smallest ?? Infinity) });
    fitCaptions(enlarged, { least, most: 1.5 * em });
    hyphenateCaptions(inReview);
  }
}

const keepFocus = (event: Event): void => event.preventDefault();
