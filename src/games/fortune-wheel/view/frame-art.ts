// The parts of the wheel that don't turn. Each is an `<svg>` of its own, so that none is painted
// again when another moves or blinks. All share the disc's coordinates.
import { html } from 'lit';

export const rim = html`
  <svg class="rim" part="rim" viewBox="-100 -100 200 200" aria-hidden="true">
    <circle class="band" r="93.5" />
    <circle class="trim" r="99.2" />
    <circle class="trim" r="87.6" />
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
