import { html, nothing, type ReactiveController } from 'lit';
import type { FeatureHost } from '../feature.js';

const CORNERS_OUT = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';
const CORNERS_IN = 'M4 9h5V4m6 0v5h5m0 6h-5v5m-6 0v-5H4';

export const create = (host: FeatureHost): Fullscreen => new Fullscreen(host);

/** The button that gives a game the whole screen, which is then a box like any other. */
export class Fullscreen implements ReactiveController {
  readonly #update = (): void => this.host.element.requestUpdate();

  constructor(private readonly host: FeatureHost) {
    host.element.addController(this);
  }

  hostConnected(): void {
    this.host.element.addEventListener('fullscreenchange', this.#update);
  }

  hostDisconnected(): void {
    this.host.element.removeEventListener('fullscreenchange', this.#update);
  }

  /** Nothing on an iPhone, or in a frame that isn't allowed the screen. */
  render(): unknown {
    if (!this.host.element.ownerDocument.fullscreenEnabled) return nothing;
    const label = this.host.text(this.#isOn ? 'exitFullscreen' : 'fullscreen');
    return html`
      <button
        type="button"
        class="icon-button"
        part="fullscreen"
        aria-label=${label}
        @click=${() => this.#toggle()}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d=${this.#isOn ? CORNERS_IN : CORNERS_OUT} />
        </svg>
      </button>
    `;
  }

  get #isOn(): boolean {
    return this.host.element.matches(':fullscreen');
  }

  #toggle(): void {
    const { element } = this.host;
    const change = this.#isOn
      ? element.ownerDocument.exitFullscreen()
      : element.requestFullscreen();
    // A browser may refuse, and the game then goes on where it is.
    change.catch(this.#update);
  }
}
