import { css } from 'lit';
import { sideways } from '../../../design/layouts.js';

export const jungleStyles = css`
  .scenery,
  .confetti {
    position: absolute;
    inset: 0;
    display: var(--fl-scenery, block);
    overflow: hidden;
    border-radius: calc(var(--_radius) * 1.5);
    pointer-events: none;
  }

  .scenery {
    --_leaf: color-mix(in srgb, var(--_accent) 85%, var(--_surface));

    z-index: -1;
    background: linear-gradient(transparent 50%, color-mix(in srgb, var(--_leaf) 16%, transparent));
    direction: ltr;
    /* Its gradients are slow to draw, so it keeps a layer that the cards never disturb. */
    will-change: transform;
  }

  .scenery > * {
    position: absolute;
  }

  .sun {
    --_brand-light: color-mix(in srgb, var(--_brand) 20%, var(--_surface));
    --_light: var(--_brand-light, color-mix(in srgb, #ffe95c 22%, var(--_surface)));
    --_rays: var(--_light) 0 7.5deg, color-mix(in srgb, var(--_light) 55%, transparent) 0 15deg;
    --_fade: radial-gradient(50% 40% at 50% 40%, #000 35%, transparent);

    inset: 0 min(0%, 50% - 18em);
    background: repeating-conic-gradient(at 50% 40%, var(--_rays));
    -webkit-mask: var(--_fade);
    mask: var(--_fade);
  }

  @supports (color: oklch(from red l c calc(h + 1))) {
    .scenery {
      --_leaf: oklch(from var(--_accent) clamp(0.5, l, 0.58) c h);
    }

    /* Without a brand's accent, sunlight is the surface made brighter and warmer. */
    .sun {
      --_light: var(
        --_brand-light,
        oklch(from var(--_surface) max(l, min(l + 0.22, 0.95)) calc(c * 2.6) calc(h - 22))
      );

      /* In any other colour space, Firefox loses the rays' hard edges. */
      background: repeating-conic-gradient(at 50% 40% in srgb, var(--_rays));
    }
  }

  /* Leaves are bold where they have room, and pale where text must lie over them. */
  .thicket {
    bottom: 0;
    left: 0;
    width: clamp(9em, 34cqi, 26em);
    overflow: visible;
    opacity: 0.3;
  }

  @container (width > 34em) {
    .thicket {
      opacity: 0.9;
    }
  }

  .thicket:nth-of-type(even) {
    right: 0;
    left: auto;
    scale: -1 1;
  }

  .thicket:nth-of-type(n + 3) {
    top: 0;
    width: clamp(8em, 26cqi, 20em);
    opacity: 0.16;
    transform: scaleY(-1);
  }

  .thicket > g {
    fill: color-mix(in oklab, var(--_leaf) var(--_depth), var(--_surface));
  }

  .far {
    --_depth: 34%;
  }

  .middle {
    --_depth: 62%;
  }

  .near {
    --_depth: 92%;
  }

  .veins {
    fill: none;
    stroke: var(--_surface);
    stroke-width: 2;
    stroke-linecap: round;
    opacity: 0.4;
  }

  ${sideways(css`
    /* The leaves stay behind the cards, and pale behind the words beside them. */
    .thicket:nth-of-type(2) {
      opacity: 0.2;
    }

    .sun {
      inset: 0 33% 0 0;
    }
  `)}

  .confetti {
    z-index: 2;
  }

  .confetti i {
    --_brand-feather: color-mix(in srgb, var(--_text) calc(var(--_lag) * 60%), var(--_brand));

    position: absolute;
    top: -2em;
    left: calc(var(--_x) * 100%);
    width: 1em;
    height: 1.8em;
    border-radius: 100% 0;
    background: var(--_feather, var(--_brand-feather, oklch(72% 0.22 calc(var(--_lag) * 2000))));
    animation: fall calc(1.8s + var(--_lag) * 1s) calc(var(--_lag) * 1s) ease-in;
  }

  @keyframes fall {
    80% {
      opacity: 1;
    }

    to {
      transform: translate(calc(8em - var(--_x) * 16em), 34em) rotate3d(1, 2, 3, 900deg);
      opacity: 0;
    }
  }

  @media (forced-colors: active) {
    .scenery,
    .confetti {
      display: none;
    }
  }
`;
