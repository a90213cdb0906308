import { html, isServer, nothing, type LitElement, type TemplateResult } from 'lit';
import { faceName, type Face, type Side } from '../../../content/rules/faces.js';
import type { FaceView } from '../../../content/view/face.js';
import type { Late } from '../../../loading/on-demand.js';
import { featherBack } from '../art/feather-back.js';
import type * as Parrots from '../art/parrots.js';
import { parrotsModule } from '../art/parrots.on-demand.js';
import type { MemoryController } from '../controller.js';
import { isUnlike, type Pair, type Parrot } from '../rules/deck.js';
import type { MemoryWording } from './texts.js';

export const ownBackOf = (host: Element): Element | null =>
  isServer ? null : host.querySelector(':scope > [slot=back], :scope > p > [slot=back]');

/** Draws and names the two sides of a card, from the parrots or from the author's deck. */
export class Sides {
  /** Draws pictures and markup. Until it is here, names stand in. */
  faces: FaceView | undefined;
  ownBack: { refresh(): void; render(index: number): unknown } | undefined;
  #deck: readonly Pair[] = [];
  /** The second face of each unlike pair. */
  #seconds = new Set<Face>();

  constructor(
    private readonly host: LitElement & { readonly faces: readonly unknown[] | null },
    private readonly game: MemoryController,
    private readonly text: MemoryWording,
    readonly late: Late,
  ) {}

  /** The parrots' art, if they are the deck and it has arrived. Until then, their names stand in. */
  requestParrots(): typeof Parrots | undefined {
    return this.host.faces ? undefined : this.late(parrotsModule);
  }

  /** Looks at the deck, and for the author's back. Call it before drawing. */
  refresh(): void {
    const { deck } = this.game.match.game;
    if (deck !== this.#deck)
      this.#seconds = new Set(deck.filter(isUnlike).map((pair) => pair[1].face));
    this.#deck = deck;
    this.ownBack?.refresh();
  }

  /** Fetches the whole board's pictures, so that none is late and no request gives a card away. */
  preload(): void {
    const cards = this.game.match.game.dealt.flat();
    for (const face of new Set(cards.map((card) => card.face))) this.faces?.preload(face);
  }

  name(face: Side): string {
    if (!this.host.faces) return this.text(face.id as Parrot);
    const number = (): number => this.#deck.findIndex(([{ id }]) => id === face.id) + 1;
    return (
      faceName(face) ||
      (face.image ? this.text('picture', { number: number() }) : this.text('listening'))
    );
  }

  /** One of the author's faces, with no card around it. */
  face(face: Side): TemplateResult {
    const name = this.name(face);
    const drawn = this.host.faces && this.faces?.render(face, name);
    return drawn ?? html`<span class="name" dir="auto">${name}</span>`;
  }

  front(face: Face): TemplateResult {
    const parrot = this.requestParrots()?.renderParrot(face.id as Parrot);
    if (parrot) return parrot;
    return this.#seconds.has(face)
      ? html`<span class="paper second" part="card-face card-second">${this.face(face)}</span>`
      : html`<span class="paper" part="card-face">${this.face(face)}</span>`;
  }

  back(index: number, isNumbered = false): TemplateResult {
    const number = html`<span class="number" part="card-number"><span>${index + 1}</span></span>`;
    return html`${this.ownBack?.render(index) ?? featherBack}${isNumbered ? number : nothing}`;
  }
}
