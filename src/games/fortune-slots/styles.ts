import { css } from 'lit';
import { sideways } from '../../design/layouts.js';

/** The fair around the machine, whose pieces have styles of their own. */
export const styles = css`
  .base {
    --_game-surface: var(--fl-slots-surface);
    --_game-text: var(--fl-slots-text);
    --_game-accent: var(--fl-slots-accent);
    --_own-surface: light-dark(#101848, #0b1136);
    --_own-text: #fff8ea;
    --_own-accent: #ffc83d;
    --_paint: var(--fl-slots-cabinet, var(--_brand-accent, #d61f4c));
    --_brand-lights: color-mix(in srgb, var(--_brand-accent) 45%, #fff);
    --_lights: var(--fl-slots-lights, var(--_brand-lights, #ffc83d));
    --_form-edge: var(--_lights);
    --_glass: color-mix(in srgb, var(--_paint) 20%, #07030d);
    --_ending-ground: color-mix(in srgb, var(--_paint) 12%, var(--_surface));
    --_ending-texture: repeating-conic-gradient(at 50% 42%, #ffffff08 0 7.5deg, #0000 0 15deg);
    --_ending-edge:
      0 0 0 var(--fl-border-width, 0.2em) var(--_paint),
      0 0 1.5em color-mix(in srgb, var(--_lights) 35%, #0000);

    background-image: var(
      --fl-scenery,
      radial-gradient(
        40em 24em at 50% 70%,
        color-mix(in srgb, var(--_paint) 30%, transparent),
        transparent
      )
    );
  }

  /* The scenery and the fireworks cover the whole frame. */
  .stage {
    position: static;
    grid-template-rows: minmax(0, 1fr);
    overflow: visible;
  }

  .fairground,
  canvas {
    position: absolute;
    inset: 0;
    display: var(--fl-scenery, block);
    width: 100%;
    height: 100%;
    border-radius: calc(var(--_radius) * 1.5);
    pointer-events: none;
  }

  canvas {
    z-index: 1;
    color: var(--fl-slots-lights, var(--_accent));
  }

  .controls {
    flex-wrap: nowrap;
  }

  /* The form has its own button, and needs the room. */
  [data-phase='register']:not([data-ended]) > .controls {
    display: none;
  }

  [part~='spin'] {
    flex: 0 0 auto;
    min-width: clamp(6em, 100cqi - 13.5em, 11em);
    /* Fading at each end of a spin would keep the main thread drawing frames. */
    transition-property: transform;
  }

  @keyframes appear {
    from {
      opacity: 0;
      transform: scale(0.94);
    }
  }

  ${sideways(css`
    /* The message stands in the sky, between the garland and the tents. */
    .status {
      align-content: start;
      padding-top: 9cqb;
      text-shadow:
        0 0 0.4em var(--_surface),
        0 0 0.4em var(--_surface);
    }

    .controls {
      flex-wrap: wrap;
    }

    .controls > .button {
      flex-basis: 100%;
    }
  `)}

  @media (forced-colors: active) {
    .fairground,
    .bulbs,
    canvas {
      display: none;
    }

    .body,
    .sign,
    .drum,
    .info {
      border: 1px solid;
    }

    .window {
      forced-color-adjust: none;
    }
  }
`;
