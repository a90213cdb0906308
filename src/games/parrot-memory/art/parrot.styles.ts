import { css } from 'lit';

export const parrotStyles = css`
  .sky {
    /* Paled, so that no parrot is lost against its own colour. */
    --_brand-sky: color-mix(in srgb, var(--_dye, var(--_brand)) 55%, #fff);

    background:
      radial-gradient(closest-side, #fff7, transparent 130%),
      repeating-conic-gradient(#fff3 0 15deg, transparent 0 30deg) var(--_sky);
    background-clip: padding-box;
  }

  .parrot,
  .sky svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .parrot {
    transform-origin: 50% 92%;
  }

  .sky svg {
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .head {
    transform-origin: 47% 56%;
  }

  .wing {
    transform-origin: 38% 64%;
  }

  .tail {
    transform-origin: 40% 77%;
  }

  .prop {
    transform-origin: 75% 76%;
  }

  .ending-art .sky {
    aspect-ratio: 0.86;
    border-radius: min(var(--_radius), 0.14em);
    font-size: 100cqi;
  }

  /* Both parrots face the score. */
  .ending-medal + .ending-art .sky {
    scale: -1 1;
  }
`;
