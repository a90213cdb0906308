// The parts of the wheel that don't turn. Each is an `<svg>` of its own, so that none is painted
// again when another moves or blinks. All but the stand share the disc's coordinates.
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

export const rim = html`
  <svg class="rim" part="rim" viewBox="-100 -100 200 200" aria-hidden="true">
    <circle class="band" r="93.5" />
    <circle class="groove" r="93.5" />
    <circle class="trim" r="99.2" />
    <circle class="trim" r="87.6" />
    <circle class="sockets" r="93.5" pathLength="24" />
  </svg>
`;

/** Every other bulb. Dashes of no length make them. */
export const bulbs = (set: 'even' | 'odd'): TemplateResult => html`
  <svg class="bulbs ${set}" part="lights" viewBox="-100 -100 200 200" aria-hidden="true">
    <circle class="halo" r="93.5" pathLength="24" />
    <circle class="glow" r="93.5" pathLength="24" />
    <circle class="bulb" r="93.5" pathLength="24" />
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

/** It swings about the middle of its head. */
export const pointer = html`
  <div class="pointer" part="pointer">
    <svg viewBox="-11 -11 22 35" aria-hidden="true">
      <path class="shadow" d="M1 25-7.6 6.4a9.7 9.7 0 1 1 17.2 0z" />
      <path class="metal" d="M0 23.5-8.6 4.400a9.7 9.7 0 1 1 17.2 0z" />
      <path class="sheen" d="M0 23.5-8.6 4.400A9.7 9.7 0 0 1 0-9.700z" />
      <circle class="enamel" r="5" />
      <circle class="sheen" cx="-1.5" cy="-1.6" r="1.6" />
    </svg>
  </div>
`;
