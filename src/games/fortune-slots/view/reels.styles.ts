import { css } from 'lit';

export const reelStyles = css`
  .window {
    --_brand-ink: color-mix(in srgb, var(--_brand-accent) 10%, #111);
    --_brand-reel: color-mix(in srgb, var(--_brand-accent) 4%, #fff);

    position: relative;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.25em;
    color: var(--_brand-ink, #241a33);
    color-scheme: only light;
    /* Cells are numbered from the left in any language. */
    direction: ltr;
  }

  .drum {
    position: relative;
    contain: strict;
    /* Containment clips already, but contrast checkers heed only this. */
    overflow: hidden;
    border-radius: calc(var(--_radius) * 0.57);
    background: var(--fl-slots-reel, var(--_brand-reel, #fffaf0));
  }

  /* The shading that makes a flat strip look like a cylinder. */
  .drum::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(
      --fl-scenery,
      linear-gradient(#16101e88, #1a0b2e18 13%, #0000 30% 70%, #1a0b2e18 87%, #16101e88)
    );
    box-shadow:
      inset 0 0 0 1px #0005,
      inset 0 0 0.6em #0004;
  }

  .strip {
    position: absolute;
    inset: -100% 0;
    display: grid;
    grid: repeat(9, minmax(0, 1fr)) / minmax(0, 1fr);
    /* A box that gains or loses a transform is laid out again, so it always has one. */
    transform: translate(0);
    /* Keeps it drawn between spins, so that one can start at once. */
    will-change: transform;
  }

  .cell {
    height: 100%;
    padding: 0.4em;
    box-shadow: 0 1px #0002;
  }

  /* Out of the flow, so that the grids around the first screen's drums don't each measure it. */
  .drum > .cell {
    position: absolute;
    inset: 0;
  }

  /* The pull eases the strip to where the loop begins. Both run on the compositor. */
  .rolling {
    animation:
      set-off 0.5s cubic-bezier(0.5, -0.3, 0.75, 0.3),
      roll 0.32s linear 0.5s infinite;
  }

  .landing {
    animation: land 0.4s cubic-bezier(0.3, 1.45, 0.55, 1);
  }

  @keyframes set-off {
    to {
      translate: 0 33.333%;
    }
  }

  @keyframes roll {
    from {
      transform: translateY(-33.333%);
    }

    to {
      transform: translateY(33.333%);
    }
  }

  @keyframes land {
    from {
      transform: translateY(-33.333%);
    }
  }

  .lit {
    background: radial-gradient(#fff 15%, var(--_lights));
  }

  /* In place of a line through it. */
  .framed {
    border-radius: calc(var(--_radius) * 0.57);
    box-shadow:
      inset 0 0 0 0.125em var(--_glass),
      inset 0 0 0 0.3em var(--_lights);
  }

  .lit:not(.framed) .face {
    animation: cheer 0.4s ease-in-out 6 alternate;
  }

  .dim :is(img, .brief) {
    opacity: 0.4;
  }

  /* Words must stay legible. */
  .dim .caption > :not(.brief) {
    opacity: 0.7;
  }

  @keyframes cheer {
    to {
      transform: scale(1.18) rotate(-5deg);
    }
  }

  .line {
    position: absolute;
    width: 100%;
    height: 100%;
    stroke: var(--_lights);
    stroke-width: 0.2em;
    stroke-linecap: round;
    animation: draw 0.5s var(--_ease);
  }

  .line path {
    vector-effect: non-scaling-stroke;
  }

  .line :first-child {
    stroke: var(--_glass);
    stroke-width: 0.45em;
  }

  @keyframes draw {
    from {
      transform: scale(0);
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .rolling {
      opacity: 0;
    }
  }
`;
