import { css } from 'lit';

/** How one card looks and moves. Whatever places it sets `--_width`. */
export const cardStyles = css`
  .card {
    --_side-length: min(var(--_width), var(--_height, var(--_width)));
    --_perspective: calc(var(--_width) * 2);

    /* A card that turns then lays out and repaints none of the others. */
    contain: size layout;
    border-radius: min(var(--_radius) * 1.2, var(--_side-length) * 0.14);
  }

  /* Within a card, 1em is its shorter side: a length is cheaper to inherit than a sum is to repeat. */
  .card > * {
    font-size: var(--_side-length);
  }

  .sky,
  .paper,
  .pattern,
  .own-back {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    border: var(--fl-border-width, calc(0.02em + 1px)) solid var(--_paper);
    border-radius: inherit;
    box-shadow: var(--fl-shadow, 0 0 0 1px #0001, 0 2px 6px #0003);
  }

  .sky,
  .paper,
  .own-back {
    position: relative;
    overflow: hidden;
  }

  .pattern,
  .own-back {
    background: var(--_back) padding-box;
    color: var(--_readable, var(--_paper));
  }

  /* Rows of breast feathers, each half a feather along from the last. */
  .pattern {
    --_row: radial-gradient(50% 50% at 50% 0, #0002, #fff2 88%, #fff5 90% 98%, transparent);

    background-image: var(--fl-scenery, var(--_row), var(--_row));
    background-position:
      50% 0,
      calc(50% + 0.125em) 0.125em;
    background-size: 0.25em 0.25em;
    outline: 1px solid #fff4;
    outline-offset: -0.09em;
  }

  .pattern svg {
    display: var(--fl-scenery, block);
    width: 0.42em;
    overflow: visible;
    fill: var(--_back);
  }

  .pattern svg,
  .number {
    border-radius: min(0.32em, var(--_radius) * 2);
    background: var(--_paper);
    box-shadow: 0 0 0 0.035em var(--_back);
  }

  .back > * {
    grid-area: 1 / 1;
  }

  .number {
    z-index: 1;
    display: grid;
    place-self: center;
    place-content: center;
    width: 0.64em;
    height: 0.64em;
    color: var(--_ink);
    font-weight: 800;
  }

  /* Once its card has turned, the number is no part of what the card shows. */
  .back[inert] .number {
    visibility: hidden;
    transition: visibility 0s 300ms;
  }

  .number > * {
    font-size: max(12px, 0.36em);
    line-height: 1;
    letter-spacing: -0.04em;
  }

  .paper {
    padding: 0.03em;
    border-color: color-mix(in srgb, var(--_back) 45%, var(--_paper));
    background: var(--_paper);
    color: var(--_ink);
  }

  /* The button stays put while its card moves, so that it is always where it seems to be. */
  .flip {
    position: absolute;
    inset: 0;
    transition: transform var(--_duration) var(--_ease);
    animation: deal 400ms calc(var(--_order) * 350ms) var(--_ease) backwards;
  }

  /* Keyframes leave transform to the transition: two on one property can't run on the compositor. */
  @keyframes deal {
    from {
      translate: 0 30%;
      rotate: -8deg;
      scale: 0.7;
      opacity: 0;
    }
  }

  @media (hover: hover) {
    .down:hover .flip {
      transform: translateY(-3px) rotate(-1.5deg);
    }
  }

  .down:active .flip {
    transform: scale(0.95);
  }

  .matched .flip {
    animation: hop 450ms 300ms;
  }

  .over .flip {
    animation: cheer 700ms calc(300ms + var(--_order) * 700ms) 2;
  }

  @keyframes hop {
    40% {
      scale: 1.1;
    }
  }

  @keyframes cheer {
    30% {
      translate: 0 -10%;
      rotate: 3deg;
    }

    60% {
      translate: 0;
      rotate: 0deg;
    }
  }

  .star {
    position: absolute;
    top: -3px;
    inset-inline-end: -3px;
    width: max(14px, 0.2em);
    aspect-ratio: 1;
    background: var(--fl-right, var(--_brand-star, #ffc62e));
    clip-path: polygon(
      50% 0,
      66% 31%,
      100% 37%,
      76% 62%,
      81% 97%,
      50% 81%,
      19% 97%,
      24% 62%,
      0 37%,
      34% 31%
    );
    animation: pop 400ms 350ms var(--_ease) backwards;
  }
`;
