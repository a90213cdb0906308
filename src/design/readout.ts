import { html, nothing, type TemplateResult } from 'lit';

/** A labelled figure for a game's header, such as a score. The part and the id go on the figure. */
export const readout = (
  label: string,
  value: unknown,
  part?: string,
  id?: string,
): TemplateResult => html`
  <p class="readout">
    <span class="readout-caption"><span>${label}</span></span>
    <b id=${id ?? nothing} part=${part ?? nothing} data-label=${label}>${value}</b>
  </p>
`;
