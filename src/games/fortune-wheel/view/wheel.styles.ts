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
  .round > :not(.turntable) {
    pointer-events: none;
  }

  .rim {
    fill: none;
    stroke-linecap: round;
  }

  .band {
    stroke: var(--_paint);
    stroke-width: 12.6;
  }

  .trim {
    stroke: var(--_lights);
    stroke-width: 1.6;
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

  .enamel {
    fill: var(--_paint);
  }

  .shadow {
    display: var(--fl-scenery, block);
    fill: #0003;
  }

  /* The wheel doesn't turn: it fades, and comes back with its result. */
  @media (prefers-reduced-motion: reduce) {
    [data-phase='spinning'] .disc {
      opacity: 0.4;
    }
  }
`;
