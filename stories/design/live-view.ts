import { LitElement } from 'lit';

const MILLISECONDS_BETWEEN_LOOKS = 150;

/**
 * A view of what the browser has drawn. No event tells of a change in a token, a font or a layout,
 * so it keeps looking. It has no shadow root, and takes its styles from `design.css`.
 */
export class LiveView extends LitElement {
  #timer: number | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = window.setInterval(() => this.requestUpdate(), MILLISECONDS_BETWEEN_LOOKS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
