import { html, type TemplateResult } from 'lit';

/** Every other bulb around a panel. It is an `<svg>` of its own, so that blinking costs no paint. */
const bulbs = (set: string): TemplateResult => html`
  <svg class="bulbs ${set}" part="lights" aria-hidden="true">
    <rect width="100%" height="100%" rx="16" pathLength="44" />
  </svg>
`;

/** The machine's body: a lit sign, a window in a ring of bulbs, and whatever goes below. */
export const cabinet = (sign: string, reels: unknown, below: unknown): TemplateResult => html`
  <p class="sign" part="sign"><b .style=${`--_length:${sign.length}`}>${sign}</b></p>
  <div class="body">
    <div class="bezel">${bulbs('even')}${bulbs('odd')}${reels}</div>
    ${below}
  </div>
`;
