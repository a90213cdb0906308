// What points out the slice under the pointer. The game's message names it too.
import { html, nothing, type TemplateResult } from 'lit';
import { estimateWidth } from '../../../content/view/face.js';
import type { Turning } from '../store.js';
import type { Wedge } from '../store/dial.js';
import { wedgePath, type Sector } from './disc.js';

/** Letters smaller than this, of the wheel's 200 across, can't be read as they go by. */
const LEAST_READABLE = 6;

const isHardToRead = ({ label: { isCut, size, picture } }: Sector): boolean =>
  isCut || (size || picture / 2) < LEAST_READABLE;

/** Outlines the wedge that has won, and veils the others for a moment. */
export const spotlight = (wedge: Wedge): TemplateResult => html`
  <svg class="veil" viewBox="-100 -100 200 200" aria-hidden="true">
    <path d=${wedgePath({ start: wedge.start + wedge.width, width: 360 - wedge.width })} />
  </svg>
  <svg class="outline" viewBox="-100 -100 200 200" aria-hidden="true">
    <path stroke-width=${Math.min(Math.max(wedge.width / 12, 0.4), 2)} d=${wedgePath(wedge)} />
  </svg>
`;

/** Lets the styles make long words smaller. */
const sized = (name: string): string => `--_length:${estimateWidth(name).toFixed(1)}`;

export function prizePlaque({ wedge, name, emoji, image, paint }: Sector): TemplateResult {
  const words = emoji && !name.startsWith(emoji) ? `${emoji} ${name}` : name;
  return html`
    <p class="plaque prize" part="prize" aria-hidden="true" .style=${paint}>
      ${image ? html`<img src=${image} alt="" />` : nothing}
      <b
        dir="auto"
        lang=${wedge.slice.lang ?? nothing}
        .style=${sized(words)}
        .textContent=${words}
      ></b>
    </p>
  `;
}

/** The names as they pass the pointer, unless the wheel's own can be read. */
export function namesPlaque(sectors: readonly Sector[], { passing }: Turning): unknown {
  if (!sectors.some(isHardToRead)) return nothing;
  const names = passing.map((index) => sectors[index]?.name ?? '');
  return html`
    <div class="plaque passing" part="prize" aria-hidden="true">
      <div class="names">
        ${names.map((name) => html`<p><b dir="auto" .style=${sized(name)}>${name}</b></p>`)}
      </div>
    </div>
  `;
}
