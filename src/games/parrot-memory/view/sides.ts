import { html, type LitElement, type TemplateResult } from 'lit';
import type { Face } from '../../../kit/rules/faces.js';
import { faceName, FaceView } from '../../../kit/view/face.js';
import { featherBack } from '../art/jungle.js';
import { renderParrot } from '../art/parrot.js';
import type { MemoryController } from '../controller.js';
import type { Parrot } from '../rules/deck.js';
import type { Wording } from './text.js';

/** Draws and names the two sides of a card, from the parrots or from the author's deck. */
export class Sides {
  readonly #faces: FaceView;
  #back: Element | null = null;
  #backMarkup: string | undefined;
  /** One child can fill only one slot, so each card gets a copy of the author's back. */
  #copies: Node[] = [];

  constructor(
    private readonly host: LitElement & { readonly faces: readonly unknown[] | null },
    private readonly game: MemoryController,
    private readonly text: Wording,
  ) {
    this.#faces = new FaceView(host, game);
  }

  /** Looks for the author's back. Call it before drawing. */
  refresh(): void {
    this.#back = this.host.querySelector(':scope > [slot=back], :scope > p > [slot=back]');
    const markup = this.#back?.outerHTML;
    if (markup !== this.#backMarkup) this.#copies = [];
    this.#backMarkup = markup;
  }

  /** Fetches the whole deck's pictures, so that none is late and no request gives a card away. */
  preload(): void {
    for (const face of new Set(this.game.deck.flat())) this.#faces.preload(face);
  }

  name(face: Face): string {
    if (!this.host.faces) return this.text(face.id as Parrot);
    const number = (): number => this.game.deck.findIndex(([first]) => first?.id === face.id) + 1;
    return faceName(face) || this.text('picture', { number: number() });
  }

  front(face: Face): TemplateResult {
    return this.host.faces
      ? html`<span class="paper">${this.#faces.render(face, this.name(face))}</span>`
      : renderParrot(face.id as Parrot);
  }

  back(index: number): TemplateResult {
    const back = this.#back;
    if (!back) return featherBack;
    const image = back.localName === 'img' && back.getAttribute('src');
    const content = image
      ? this.#faces.render({ id: image, image }, '')
      : (this.#copies[index] ??= back.cloneNode(true));
    return html`<span class="own-back" inert>${content}</span>`;
  }
}
