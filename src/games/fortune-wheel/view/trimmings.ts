// The stand, the hub and the lights, without which the wheel can still be played.
import { html, type TemplateResult } from 'lit';

export const stand = html`
  <svg class="stand" part="stand" viewBox="-100 60 200 60" aria-hidden="true">
    <ellipse class="shadow" cy="117" rx="74" ry="3" />
    <path class="leg" d="M-22 60h44l24 50h-92z" />
    <path class="inlay" d="M-17 60-38 110M17 60l21 50" />
    <rect class="foot" x="-60" y="107" width="120" height="10" />
    <path class="inlay" d="M-54 112H54" />
  </svg>
`;

export const hub = html`
  <svg class="hub" part="hub" viewBox="-16 -16 32 32" aria-hidden="true">
    <circle class="shadow" cy="1.2" r="14.6" />
    <circle class="metal" r="14" />
    <path class="sheen" d="M-14 0a14 14 0 0 1 28 0z" transform="rotate(-30)" />
    <circle class="enamel" r="10.6" />
    <path class="star" d="m0-6.8 1.9 4.2 4.6.5L3.1 1l.9 4.5-4-2.3-4 2.3.9-4.5-3.4-3.1 4.6-.5z" />
  </svg>
`;

/** Every other bulb. Dashes of no length make them, and each set is an `<svg>` that blinks alone. */
const bulbs = (set: 'even' | 'odd'): TemplateResult => html`
  <svg class="bulbs ${set}" part="lights" viewBox="-100 -100 200 200" aria-hidden="true">
    <circle class="halo" r="93.5" pathLength="24" />
    <circle class="glow" r="93.5" pathLength="24" />
    <circle class="bulb" r="93.5" pathLength="24" />
  </svg>
`;

export const lights = html`
  <svg class="sockets" part="lights" viewBox="-100 -100 200 200" aria-hidden="true">
    <circle class="groove" r="93.5" />
    <circle r="93.5" pathLength="24" />
  </svg>
  ${bulbs('even')}${bulbs('odd')}
`;
