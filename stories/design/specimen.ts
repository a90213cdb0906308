// One part of a live game on its own. The rest of the game is there, but hidden and cropped away,
// so a specimen is never a copy that could differ from the real thing.
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { stage, type Attributes } from '../lib/story.js';
import { LiveView } from './live-view.js';
import { boxesOf, elementsOf, sceneOf, type Box } from './parts.js';

export interface Specimen {
  readonly title: string;
  /** The game's tag and one of its scenes, as in `quick-quiz/Missed`. */
  readonly scene: `${string}/${string}`;
  readonly attributes?: Attributes;
  readonly parts: readonly string[];
  /** Tokens to set on it. */
  readonly style?: string;
  /** Whether the caption gives the size and weight of its text. */
  readonly measuresText?: boolean;
}

class PartSpecimen extends LiveView {
  #game: LitElement;
  #crop: Box | undefined;

  constructor(readonly specimen: Specimen) {
    super();
    this.#game = this.#stage();
  }

  protected override willUpdate(): void {
    const boxes = this.specimen.parts.flatMap((name) => boxesOf(this.#game, name));
    if (boxes.length > 0) {
      // A button rises under the pointer, and the crop mustn't follow it.
      if (!this.#crop || !this.matches(':hover')) this.#crop = around(boxes);
    } else if (this.#crop) {
      // It has been played until the part has gone.
      this.#game = this.#stage();
      this.#crop = undefined;
    }
  }

  override render(): TemplateResult {
    const { title, parts, style, measuresText } = this.specimen;
    const { left = 0, top = 0, right = 0, bottom = 0 } = this.#crop ?? {};
    const tag = this.#game.localName;
    const [base] = this.#game.shadowRoot?.querySelectorAll('[part=base]') ?? [];
    const id = `${tag} ${parts.join()}`;
    const selectors = parts.map((name) => `[data-specimen='${id}'] > ::part(${name})`);
    return html`
      <style>
        ${selectors.join()} {
          visibility: visible;
        }
      </style>
      <figure style=${style ?? nothing} aria-busy=${!this.#crop}>
        <div
          class="ground"
          style="background: ${base ? getComputedStyle(base).backgroundColor : ''}"
        >
          <div
            class="crop"
            data-specimen=${id}
            style="width: ${right - left}px; height: ${bottom - top}px; --x: ${-left}px; --y: ${-top}px"
          >
            ${this.#game}
          </div>
        </div>
        <figcaption lang="en">
          <b>${title}</b> ${measuresText ? this.#measureText() : nothing}
          ${parts.map((name) => html`<code>${tag}::part(${name})</code>`)}
        </figcaption>
      </figure>
    `;
  }

  #measureText(): string {
    const [text] = elementsOf(this.#game, `${this.specimen.parts[0]}`);
    if (!text) return '';
    const { fontSize, fontWeight } = getComputedStyle(text);
    return `${Math.round(parseFloat(fontSize))} px, weight ${fontWeight}`;
  }

  #stage(): LitElement {
    const [tag = '', name = ''] = this.specimen.scene.split('/');
    return stage(sceneOf(tag, name), this.specimen.attributes);
  }
}

const around = (boxes: readonly Box[]): Box => ({
  left: Math.min(...boxes.map(({ left }) => left)),
  top: Math.min(...boxes.map(({ top }) => top)),
  right: Math.max(...boxes.map(({ right }) => right)),
  bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
});

customElements.define('part-specimen', PartSpecimen);

export const specimens = (all: readonly Specimen[]): TemplateResult =>
  html`<div class="specimens">${all.map((each) => new PartSpecimen(each))}</div>`;
