import { html, type TemplateResult } from 'lit';

/**
 * A card that turns in 3D whenever `isUp` changes, styled by `flipStyles`. The side that faces away
 * is hidden from assistive technology, but is still in the DOM: leave secrets out of it.
 */
export const flip = (isUp: boolean, front: unknown, back: unknown): TemplateResult => html`
  <span class="flip">
    <span class="front" ?inert=${!isUp} aria-hidden=${!isUp}>${front}</span>
    <span class="back" ?inert=${isUp} aria-hidden=${isUp}>${back}</span>
  </span>
`;
