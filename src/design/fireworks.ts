import { css, html, type TemplateResult } from 'lit';
import { paintFireworks } from './fireworks-painter.js';
import { StyledElement } from './styled-element.js';

/**
 * Golden bursts that grow and fade. It covers its nearest positioned ancestor, lets clicks through,
 * and does nothing until it is launched.
 *
 * @tag fl-fireworks
 *
 * @cssprop --fl-fireworks-color - The colour of the sparks.
 */
export class Fireworks extends StyledElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      pointer-events: none;
    }

    canvas {
      display: block;
      width: 100%;
      height: 100%;
      color: var(--fl-fireworks-color, #ffc233);
    }
  `;

  /**
   * Sets off a show of about three seconds, in place of any that is running. The promise settles
   * when it is over: at once for a reader who prefers reduced motion, or out of the page.
   */
  async launch(): Promise<void> {
    if (!this.isConnected) return;
    await this.updateComplete;
    await paintFireworks(this.renderRoot.querySelector('canvas') as HTMLCanvasElement);
  }

  protected override render(): TemplateResult {
    return html`<canvas width="0" height="0" aria-hidden="true"></canvas>`;
  }
}
