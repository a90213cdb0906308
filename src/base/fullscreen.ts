import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';

const CORNERS_OUT = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';
const CORNERS_IN = 'M4 9h5V4m6 0v5h5m0 6h-5v5m-6 0v-5H4';

/** The button that gives a game the whole screen, which is then a box like any other. */
export class Fullscreen implements ReactiveController {
  readonly #update = (): void => this.host.requestUpdate();

  constructor(
    private readonly host: ReactiveElement,
    private readonly text: (key: 'fullscreen' | 'exitFullscreen') => string,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.addEventListener('fullscreenchange', this.#update);
  }

  hostDisconnected(): void {
    this.host.removeEventListener('fullscreenchange', this.#update);
  }

  /** Nothing on an iPhone, or in a frame that isn't allowed the screen. */
  render(): unknown {
    if (!this.host.ownerDocument.fullscreenEnabled) return nothing;
    const label = this.text(this.#isOn ? 'exitFullscreen' : 'fullscreen');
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
    return this.host.matches(':fullscreen');
  }

  #toggle(): void {
    const { host } = this;
    const change = this.#isOn ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
    // A browser may refuse, and the game then goes on where it is.
    change.catch(this.#update);
  }
}
