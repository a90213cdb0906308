import { css } from 'lit';
import { sideways } from '../../../design/layouts.js';

/** The fair takes its light from the surface, so a dark one makes it dusk. */
export const dayFairStyles = css`
  .base {
    --_ending-texture: repeating-conic-gradient(
      at 50% 34%,
      color-mix(in srgb, var(--_lights) 9%, #0000) 0 7.5deg,
      #0000 0 15deg
    );
  }

  .fair {
    --_green: var(--_brand-accent, #52c23a);
    --_pale: color-mix(in srgb, #fff 62%, var(--_surface));

    position: absolute;
    inset: 0;
    z-index: -1;
    display: var(--fl-scenery, block);
    width: 100%;
    height: 100%;
    border-radius: calc(var(--_radius) * 1.5);
    pointer-events: none;
  }

  .cloud {
    fill: color-mix(in srgb, var(--_surface) 82%, #fff);
  }

  .hill {
    fill: color-mix(in srgb, var(--_green) 16%, var(--_surface));
  }

  .grass {
    fill: color-mix(in srgb, var(--_green) 30%, var(--_surface));
  }

  .distant {
    opacity: 0.8;
  }

  /* Only slivers would show beside the wheel. */
  @container (width < 30em) {
    .distant {
      display: none;
    }
  }

  .line,
  .steel {
    fill: none;
    stroke: color-mix(in srgb, var(--_text) 34%, var(--_surface));
    stroke-linecap: round;
  }

  .line {
    stroke-width: 1.5;
  }

  .distant > g > .steel,
  circle.steel {
    stroke-width: 2.5;
  }

  .canvas {
    fill: var(--_pale);
  }

  .fair .shade {
    fill: #1d1a2447;
  }

  .valance {
    stroke: var(--_lights);
    stroke-width: 17;
    stroke-linecap: round;
    stroke-dasharray: 0 16;
  }

  ${sideways(css`
    /* The heading and the message stand in the sky here. */
    .distant {
      display: none;
    }

    .bunting {
      translate: 0 50px;
    }
  `)}

  @media (forced-colors: active) {
    .fair {
      display: none;
    }
  }
`;
