// A live game, with a label on each of the manifest's parts that it is showing.
import type { StoryObj } from '@storybook/web-components-vite';
import { html, nothing, svg, type LitElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { apiOf } from '../lib/manifest.js';
import { stage } from '../lib/story.js';
import { LiveView } from './live-view.js';
import { boxesOf, inkOf, sceneOf, scenesOf, type Box } from './parts.js';
import { placeLabels, type Label } from './place-labels.js';
import { SHEET, withCode } from './sheet.js';

/** From the game's edge to its labels, as in `design.css`. */
const GUTTER = 20;

class GameAnatomy extends LiveView {
  #scene = '';
  #game!: LitElement;
  #chosen = 'heading';
  #isPointing = false;

  constructor(readonly tag: string) {
    super();
    const names = Object.keys(scenesOf(tag));
    this.#show(names.find((name) => sceneOf(tag, name).showsParts) ?? `${names[0]}`);
  }

  override render(): TemplateResult {
    const { cssParts } = apiOf(this.tag);
    const { clientWidth, clientHeight } = this.#game;
    const boxes = new Map(cssParts.map(({ name }) => [name, boxesOf(this.#game, name, inkOf)]));
    const labels = placeLabels(boxes, clientWidth, clientHeight).sort((a, b) => a.y - b.y);
    const others = cssParts.filter(({ name }) => !labels.some((label) => label.name === name));
    const outlined = this.#isPointing ? boxesOf(this.#game, this.#chosen) : [];
    return html`
      <header lang="en">
        <p>
          <code>${this.tag}::part(<b>${this.#chosen}</b>)</code>
          <span>${withCode(cssParts.find(({ name }) => name === this.#chosen)?.description)}</span>
        </p>
        ${this.#renderScenes()}
      </header>
      <div class="picture">
        ${this.#game}
        <svg aria-hidden="true">
          ${labels.map((label) => this.#renderLine(label, clientWidth))} ${outlined.map(outline)}
        </svg>
        ${repeat(
          labels,
          ({ name }) => name,
          ({ name, side, y }) => this.#renderName(name, side, `top: ${y}px`),
        )}
      </div>
      <footer lang="en">
        <p>Play the game, or choose another scene, to see its other parts:</p>
        ${others.map(({ name }) => this.#renderName(name))}
      </footer>
    `;
  }

  #renderScenes(): TemplateResult {
    const choose = ({ target }: Event): void => this.#show((target as HTMLSelectElement).value);
    return html`
      <label>
        Scene
        <select @change=${choose}>
          ${Object.keys(scenesOf(this.tag)).map(
            (name) => html`
              <option value=${name} ?selected=${name === this.#scene}>
                ${name.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}
              </option>
            `,
          )}
        </select>
      </label>
    `;
  }

  #renderName(name: string, side?: Label['side'], style?: string): TemplateResult {
    const point = (isPointing: boolean) => (): void => {
      this.#chosen = isPointing ? name : this.#chosen;
      this.#isPointing = isPointing;
      this.requestUpdate();
    };
    return html`
      <button
        class=${side ?? nothing}
        style=${style ?? nothing}
        aria-current=${name === this.#chosen}
        @pointerenter=${point(true)}
        @focus=${point(true)}
        @pointerleave=${point(false)}
        @blur=${point(false)}
      >
        ${name}
      </button>
    `;
  }

  #renderLine({ name, side, y, target }: Label, width: number): unknown {
    const [start, edge] = side === 'left' ? [-GUTTER, 0] : [width + GUTTER, width];
    const path = `M${start} ${y}H${edge}L${target.x} ${target.y}`;
    const isDim = this.#isPointing && name !== this.#chosen;
    return svg`<g class=${isDim ? 'dim' : nothing}>
      <path class="halo" d=${path} /><path d=${path} /><circle cx=${target.x} cy=${target.y} r="3.5" />
    </g>`;
  }

  #show(name: string): void {
    this.#scene = name;
    this.#game = stage(sceneOf(this.tag, name));
    this.requestUpdate();
  }
}

const outline = ({ left, top, right, bottom }: Box): unknown =>
  svg`<rect x=${left} y=${top} width=${right - left} height=${bottom - top} rx="4" />`;

customElements.define('game-anatomy', GameAnatomy);

export const partsStory = (tag: string): StoryObj => ({
  parameters: SHEET,
  render: () => new GameAnatomy(tag),
});
