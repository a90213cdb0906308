import { css } from 'lit';
import { sideways } from '../../../design/layouts.js';

export const fairgroundStyles = css`
  /* A marquee of bulbs. */
  .ending::after {
    content: '';
    position: absolute;
    inset: 0.3em;
    display: var(--fl-scenery, block);
    border: 0.3em dotted var(--_lights);
    border-radius: calc(var(--_radius) * 0.7);
    filter: drop-shadow(0 0 0.25em var(--_lights));
    pointer-events: none;
  }

  .fairground {
    z-index: -1;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
  }

  .steel {
    stroke: color-mix(in srgb, var(--_text) 26%, var(--_surface));
  }

  .glow {
    fill: var(--_lights);
    stroke: none;
    opacity: 0.8;
  }

  .canvas {
    fill: color-mix(in srgb, var(--_text) 36%, var(--_surface));
    stroke: none;
  }

  .stripe {
    fill: color-mix(in srgb, var(--_paint) 70%, var(--_surface));
    stroke: none;
  }

  .ground {
    fill: var(--_surface);
    stroke: var(--_line);
  }

  .lights {
    stroke: var(--_lights);
    stroke-dasharray: 0 36;
  }

  ${sideways(css`
    .fairground {
      opacity: 0.55;
    }
  `)}
`;
