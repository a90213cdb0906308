import { html, type LitElement, type ReactiveController } from 'lit';
import type { Face } from '../../../content/rules/faces.js';
import type { Pair } from '../rules/deck.js';
import type { Sides } from './sides.js';

const FACE_UP_CARDS = 7;
const PAIRS_LOOKED_AT = 50;
/** The fan's cards are small and half covered, so longer texts stay face down. */
const isBrief = ({ text = '' }: Face): boolean => text.length <= 16;
const DANCE_MS = 3000;

/** The first screen's picture: a hand of the deck's cards, which dances when it comes into view. */
export class Fan implements ReactiveController {
  #observer: IntersectionObserver | undefined;
  #watched: Element | null = null;

  constructor(
    private readonly host: LitElement,
    private readonly sides: Sides,
  ) {
    host.addController(this);
  }

  render(deck: readonly Pair[]): unknown {
    const faces = [
      ...new Set(
        deck
          .slice(0, PAIRS_LOOKED_AT)
          .flat()
          .map(({ face }) => face),
      ),
    ].filter(isBrief);
    // They go from the middle outwards, to the right and to the left in turn. The ends are face down.
    const cards = Array.from({ length: FACE_UP_CARDS + 2 }, (_, index) => {
      const ring = Math.ceil(index / 2);
      const side = index % 2 || index === 0 ? 1 : -1;
      const face = index < FACE_UP_CARDS ? faces[index % faces.length] : undefined;
      return html`
        <div
          class="card ring-${ring}"
          .style=${`--_ring:${ring};--_side:${side}`}
          @pointerenter=${(event: Event) => this.#dance(event.currentTarget as Element)}
        >
          ${face ? this.sides.front(face) : this.sides.back(index)}
        </div>
      `;
    });
    return html`<div class="fan" aria-hidden="true">${cards.reverse()}</div>`;
  }

  hostUpdated(): void {
    const fan = this.host.renderRoot.querySelector('.fan');
    if (fan === this.#watched) return;
    this.#watched = fan;
    this.#observer?.disconnect();
    if (!fan) return;
    this.#observer = new IntersectionObserver((entries, observer) => {
      if (!entries.at(-1)?.isIntersecting) return;
      observer.disconnect();
      this.#dance(fan);
    });
    this.#observer.observe(fan);
  }

  #dance(within: Element): void {
    this.sides.requestParrots()?.dance(within, DANCE_MS);
  }
}
