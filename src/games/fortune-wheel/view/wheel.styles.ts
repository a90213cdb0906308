import { css } from 'lit';

/** The wheel on its stand. The rig is a container, so 1cqi is a hundredth of the wheel's width. */
export const wheelStyles = css`
  .rig {
    container-type: inline-size;
    position: absolute;
    width: var(--_wheel);
    aspect-ratio: 100 / 115;
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }

  .rig svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .round {
    position: absolute;
    inset: 5cqi 0 auto;
    height: 100cqi;
    border-radius: 50%;
    background: radial-gradient(closest-side, #fffdf7 92%, #0000 0);
    box-shadow: var(--fl-shadow, var(--fl-scenery, 0 2cqi 4cqi -1cqi #0006));
  }

  /* The rim's shadow on the slices, and daylight on their varnish. */
  .round::after {
    content: '';
    position: absolute;
    inset: 6.6%;
    border-radius: 50%;
    background: var(
      --fl-scenery,
      linear-gradient(155deg, #ffffff29, #fff0 42%, #0000 60%, #00000012)
    );
    box-shadow: var(--fl-scenery, inset 0 0.5cqi 1.6cqi #0007);
  }

  .turntable,
  .disc {
    position: absolute;
    inset: 0;
    border-radius: 50%;
  }

  /* A layer that stays, so that a spin repaints only the disc. A turned one would blur the labels. */
  .turntable {
    will-change: opacity;
  }

  /* A finger that moves up or down still scrolls the page. */
  [data-phase='idle'] .disc {
    cursor: grab;
    touch-action: pan-y pinch-zoom;
  }

  [part='slice'] {
    fill: var(--_slice);
  }

  /* A colour that is given as a custom property may change at any time. */
  @supports (color: oklch(from red l c calc(h + 1))) {
    [part='slice'] {
      --_on-given: lch(from var(--_given) clamp(0, (50 - l) * 1000, 100) 0 0 / 1);
    }
  }

  .wedge {
    stroke: #fffdf7;
    stroke-linejoin: round;
  }

  /* Closes the hairline between slices of one tone. */
  .crowded .wedge {
    stroke: var(--_slice);
    stroke-width: 0.4;
  }

  .label {
    fill: var(--_ink);
    font-weight: 800;
    /* Or letters are spaced for the pixel grid, and shift as the wheel is turned or resized. */
    text-rendering: geometricPrecision;
  }

  .emoji {
    font-weight: 400;
    text-anchor: middle;
  }

  .peg,
  .peg-edge {
    stroke: #fffdf7;
    stroke-linecap: round;
  }

  .peg-edge {
    stroke: #0007;
  }

  .round::after,
  .round > :not(.turntable),
  .veil,
  .outline,
  .confetti {
    pointer-events: none;
  }

  .veil {
    fill: #fffdf7;
    opacity: 0;
  }

  .cheered .veil {
    animation: veil 2.4s;
  }

  .outline {
    fill: none;
    stroke: #fff;
    stroke-linejoin: round;
  }

  .rim,
  .bulbs {
    fill: none;
    stroke-linecap: round;
  }

  .band {
    stroke: var(--_paint);
    stroke-width: 12.6;
  }

  .groove {
    display: var(--fl-scenery, block);
    stroke: #0000002b;
    stroke-width: 7.4;
  }

  .trim,
  .inlay {
    stroke: var(--_lights);
    stroke-width: 1.6;
  }

  .sockets {
    display: var(--fl-scenery, block);
    stroke: color-mix(in srgb, var(--_lights) 65%, var(--_paint));
    stroke-width: 4.6;
    stroke-dasharray: 0 1;
  }

  .bulbs {
    display: var(--fl-scenery, block);
    stroke: var(--_lights);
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

  .rig .hub {
    inset: 42%;
    z-index: 1;
    width: 16%;
    height: 16%;
  }

  /* Important, because pages size and reset their pictures. */
  [name='hub']::slotted(*) {
    position: absolute;
    inset: 42.5%;
    z-index: 1;
    box-sizing: border-box;
    display: grid;
    place-content: center;
    width: 15% !important;
    height: 15% !important;
    margin: 0 !important;
    overflow: hidden;
    border-radius: 50%;
    background: #fff;
    box-shadow:
      0 0 0 0.9cqi var(--_lights),
      0 0.6cqi 1cqi 0.9cqi #0005;
    color: #1d1a24;
    font-size: 8cqi;
    object-fit: contain;
    pointer-events: none;
  }

  .pointer {
    position: absolute;
    top: -5%;
    left: 44.5%;
    z-index: 1;
    width: 11%;
    height: 17.5%;
    transform: rotate(0);
    transform-origin: 50% 31.4%;
    will-change: transform;
  }

  .metal {
    fill: var(--_lights);
    stroke: color-mix(in srgb, var(--_lights) 45%, #140e08);
    stroke-width: 0.7;
    stroke-linejoin: round;
  }

  .sheen {
    display: var(--fl-scenery, block);
    fill: #ffffff59;
  }

  .enamel,
  .foot {
    fill: var(--_paint);
  }

  .star {
    display: var(--fl-scenery, block);
    fill: #fffdf7;
    stroke: #fffdf7;
    stroke-linejoin: round;
  }

  .shadow {
    display: var(--fl-scenery, block);
    fill: #0003;
  }

  .rig .stand {
    top: auto;
    height: 30cqi;
  }

  .leg {
    fill: color-mix(in srgb, var(--_paint) 72%, #000);
  }

  .foot {
    rx: calc(var(--_radius) * 0.3);
  }

  .inlay {
    display: var(--fl-scenery, block);
    stroke-width: 1;
    stroke-linecap: round;
  }

  .plaque {
    --_height: 15cqi;

    position: absolute;
    inset: auto 9% 0;
    z-index: 1;
    min-height: calc(var(--_height) + 1.6cqi);
    overflow: hidden;
    border-radius: calc(var(--_radius) * 1.2);
    background: #fffdf7;
    border: var(--fl-border-width, 0.8cqi) solid var(--_paint);
    box-shadow: var(
      --fl-shadow,
      var(--fl-scenery, inset 0 0 0 0.7cqi var(--_lights), 0 1.5cqi 4cqi #0007)
    );
    color: #1d1a24;
  }

  .prize,
  .names p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2cqi;
    padding: 1cqi 3cqi;
  }

  .prize {
    inset-inline: 0;
    width: fit-content;
    min-width: 66%;
    max-width: 90%;
    margin-inline: auto;
    padding-inline: 4cqi;
    animation: pop 0.45s cubic-bezier(0.3, 1.5, 0.5, 1);
  }

  .prize img {
    width: 13cqi;
    height: 13cqi;
    object-fit: contain;
  }

  .plaque b {
    display: -webkit-box;
    overflow: hidden;
    font-size: clamp(5.2cqi, 80cqi / var(--_length), 10cqi);
    font-weight: 900;
    line-height: 1.3;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    font-family: var(--fl-heading-font-family, inherit);
  }

  .passing {
    height: 0;
  }

  .names p {
    height: var(--_height);
  }

  .names b {
    -webkit-line-clamp: 2;
  }

  @keyframes blink {
    to {
      opacity: 0;
    }
  }

  @keyframes veil {
    12%,
    70% {
      opacity: 0.55;
    }
  }

  @keyframes pop {
    from {
      opacity: 0;
      transform: scale(0.6);
    }
  }

  /* The wheel doesn't turn: it fades, and comes back with its result. */
  @media (prefers-reduced-motion: reduce) {
    [data-phase='spinning'] .disc {
      opacity: 0.4;
    }

    .passing {
      display: none;
    }
  }
`;
