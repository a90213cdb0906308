import { css } from 'lit';

/** A card's `--_ring` is its distance from the middle of the fan, and `--_side` is 1 or -1. */
export const fanStyles = css`
  .fan {
    place-items: center;
    direction: ltr;
  }

  /* On a narrow stage, five faces and the two backs make a bouquet. */
  .fan .card {
    --_width: min(42cqi, 43cqb);
    --_x: calc(var(--_ring) * 70%);
    --_y: calc(30% + var(--_ring) * 10%);
    --_tilt: calc(var(--_ring) * 10deg);
    --_scale: calc(1 - var(--_ring) * 0.22);

    grid-area: 1 / 1;
    display: grid;
    grid-template: 100% / 100%;
    width: var(--_width);
    height: calc(var(--_width) * 1.25);
    transform: translate(calc(var(--_side) * var(--_x)), var(--_y))
      rotate(calc(var(--_side) * var(--_tilt))) scale(var(--_scale));
    animation: spread 700ms var(--_ease);
  }

  /* The parrots all look outwards, so that no beak is behind the next card. */
  .fan .parrot {
    scale: var(--_side) 1;
  }

  .fan .card:not(.ring-0) .face {
    translate: calc(var(--_side) * 14%);
    scale: 0.7;
  }

  @keyframes spread {
    from {
      transform: scale(0.7);
    }
  }

  @container (aspect-ratio < 1.6) {
    .fan .ring-2 {
      --_x: 64%;
      --_y: -36%;
      --_tilt: 14deg;
      --_scale: 0.76;
    }

    .fan .ring-4 {
      --_x: 16%;
      --_y: -52%;
      --_tilt: 8deg;
      --_scale: 0.7;
    }
  }

  @container (aspect-ratio >= 1.6) {
    .fan .card {
      --_width: min(22cqi, 58cqb);
      --_x: calc(var(--_step) * (84% - var(--_step) * 8%));
      --_y: calc(var(--_step) * var(--_step) * 3% - 8%);
      --_tilt: calc(var(--_step) * 6deg);
      --_scale: calc(1.08 - var(--_step) * 0.12);
      --_step: min(var(--_ring), 2.8);
    }
  }

  @container (aspect-ratio < 2.7) {
    .fan .ring-3 {
      display: none;
    }
  }

  @container (aspect-ratio >= 2.7) {
    .fan .card {
      --_width: min(16cqi, 58cqb);
      --_x: calc(var(--_step) * (92% - var(--_step) * 6%));
      --_y: calc(var(--_step) * var(--_step) * 2.4% - 12%);
      --_scale: calc(1.12 - var(--_step) * 0.1);
      --_step: min(var(--_ring), 3.8);
    }
  }
`;
