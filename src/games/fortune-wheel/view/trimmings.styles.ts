import { css } from 'lit';

export const trimmingStyles = css`
  .rig .stand {
    top: auto;
    height: 30cqi;
  }

  .leg {
    fill: color-mix(in srgb, var(--_paint) 72%, #000);
  }

  .foot {
    fill: var(--_paint);
    rx: calc(var(--_radius) * 0.3);
  }

  .inlay {
    display: var(--fl-scenery, block);
    stroke: var(--_lights);
    stroke-linecap: round;
  }

  .rig .hub {
    inset: 42%;
    z-index: 1;
    width: 16%;
    height: 16%;
  }

  .star {
    display: var(--fl-scenery, block);
    fill: #fffdf7;
    stroke: #fffdf7;
    stroke-linejoin: round;
  }

  .sockets {
    display: var(--fl-scenery, block);
    fill: none;
    stroke-linecap: round;
    stroke: color-mix(in srgb, var(--_lights) 65%, var(--_paint));
    stroke-width: 4.6;
    stroke-dasharray: 0 1;
  }

  .groove {
    stroke: #0000002b;
    stroke-width: 7.4;
    stroke-dasharray: none;
  }

  .bulbs {
    display: var(--fl-scenery, block);
    fill: none;
    stroke: var(--_lights);
    stroke-linecap: round;
    stroke-dasharray: 0 2;
    will-change: opacity;
  }

  .odd {
    stroke-dashoffset: 1;
  }

  .halo {
    stroke-width: 10;
    opacity: 0.22;
  }

  .glow {
    stroke-width: 6;
  }

  .bulb {
    stroke: #fffef5;
    stroke-width: 4;
  }

  [data-phase='spinning'] .bulbs {
    animation: blink 0.7s steps(2, jump-none) infinite;
  }

  .cheered .bulbs {
    animation: blink 0.4s steps(2, jump-none) 6;
  }

  .base .rig .odd {
    animation-direction: reverse;
  }

  @keyframes blink {
    to {
      opacity: 0;
    }
  }
`;
