import { html, type TemplateResult } from 'lit';

/** A circle, a hexagon, a square, a diamond, a pentagon and a shield. */
const SHAPES = [
  'M20 4a16 16 0 1 0 .01 0z',
  'M11.5 5.5h17L37 20l-8.5 14.5h-17L3 20z',
  'M6.5 6.5h27v27h-27z',
  'M20 3l17 17-17 17L3 20z',
  'M20 4l16.5 12-6.3 19H9.8L3.5 16z',
  'M6 6h28v15q0 10-14 16Q6 31 6 21z',
];

const SIGNS = { right: 'M12 20.5l5.5 5.5L28 14.5', wrong: 'M14 14l12 12m0-12L14 26' };

/** Tells a choice from the others by shape and colour, and shows its key. */
export const badge = (index: number): TemplateResult => html`
  <svg class="badge" viewBox="0 0 40 40" aria-hidden="true" data-shape=${index + 1}>
    <path d=${SHAPES[index] ?? ''} />
    <text x="20" y="26.5">${index + 1}</text>
  </svg>
`;

export const sign = (mark: keyof typeof SIGNS): TemplateResult => html`
  <svg class="badge sign" viewBox="0 0 40 40" aria-hidden="true">
    <circle cx="20" cy="20" r="17" />
    <path d=${SIGNS[mark]} />
  </svg>
`;
