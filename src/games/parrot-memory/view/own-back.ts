import { html, type TemplateResult } from 'lit';
import { childrenModule } from '../../../content/children/imply-list.on-demand.js';
import { ownBackOf, type Sides } from './sides.js';

/** Draws the author's back. One child can fill only one slot, so each card gets a copy. */
export class OwnBack {
  #back: Element | null = null;
  #markup: string | undefined;
  #copies: Node[] = [];

  constructor(
    private readonly host: Element,
    private readonly sides: Sides,
  ) {}

  refresh(): void {
    this.#back = ownBackOf(this.host);
    const markup = this.#back?.outerHTML;
    if (markup !== this.#markup) this.#copies = [];
    this.#markup = markup;
  }

  render(index: number): TemplateResult | undefined {
    const back = this.#back;
    if (!back) return undefined;
    const image = back.localName === 'img' && this.sides.late(childrenModule)?.pictureAddress(back);
    const picture = image && this.sides.faces?.render({ id: image, image }, '');
    const content = picture || (this.#copies[index] ??= back.cloneNode(true));
    return html`<span class="own-back" part="card-back" inert>${content}</span>`;
  }
}
