import { html, type TemplateResult } from 'lit';
import { ConfigurableElement } from './configurable-element.js';
import { toggle } from '../engine/options.js';
import { flipCardStyles } from './flip-card.styles.js';
import { flip } from './flip.js';
import { flipStyles } from './flip.styles.js';

/**
 * Two sides that turn over in 3D. Both fill the size that the element is given; with none, it is as
 * large as its larger side.
 *
 * @tag fl-flip-card
 *
 * @slot front - The side that shows with `flipped`.
 * @slot back - The side that shows without it.
 *
 * @cssprop --fl-flip-duration - How long a turn takes; 450ms.
 */
export class FlipCard extends ConfigurableElement {
  static override styles = [flipStyles, flipCardStyles];
  static override options = { flipped: toggle(false) };

  /**
   * Shows the front.
   * @attr flipped
   * @default false
   */
  declare flipped: boolean;

  protected override render(): TemplateResult {
    return flip(this.flipped, html`<slot name="front"></slot>`, html`<slot name="back"></slot>`);
  }
}
