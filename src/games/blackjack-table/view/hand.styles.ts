import { css } from 'lit';
import { cramped, short } from '../../../design/layouts.js';

/** Fans of cards, and the plates that carry their totals. */
export const handStyles = css`
  .hands {
    display: flex;
    flex: 1 1 0px;
    justify-content: center;
  }

  .seat {
    position: relative;
    flex: 1 1 0px;
    container-type: size;
  }

  .fan {
    --_count: var(--_held);
  }

  .drawing {
    --_count: (var(--_held) + 1);
  }

  /*
   * A card leaves at least its neighbour's index in view, and a long hand shrinks to allow that.
   * In the step, 100% is the card's width.
   */
  .card {
    --_height: calc(100cqb - 1.2em);
    --_step: min(80%, (88cqi - 100%) / max(var(--_count) - 1, 1));
    --_offset: calc(var(--_index) - (var(--_count) - 1) / 2);
    --_tilt: min(4deg, 12deg / var(--_count));

    position: absolute;
    top: calc(50% - 0.5em);
    left: 50%;
    width: min(var(--_height) / 1.4, 88cqi / (0.73 + var(--_count) * 0.27));
    transform: translate(calc(var(--_offset) * var(--_step) - 50%), -50%)
      rotate(calc(var(--_offset) * var(--_tilt)));
  }

  /* Or every shape on a card would be restyled when its hand grows. */
  .card > * {
    --_held: 0;
    --_count: 0;
    --_step: 0;
    --_offset: 0;
    --_tilt: 0;
  }

  .due,
  .plain {
    aspect-ratio: 5 / 7;
  }

  .plain {
    display: block;
    padding: 0.2em;
    border: 1px solid;
    border-radius: 0.4em;
    background: #fff;
    color: #000;
    text-align: left;
  }

  .fan:not(.drawing) > .due {
    visibility: hidden;
    opacity: 0;
    transform: translate(30cqi, -220%) rotate(40deg);
  }

  .cleared .seat {
    opacity: 0;
  }

  .live .card,
  .drawing .card {
    transition:
      transform calc(var(--_duration) * 2) var(--_ease),
      opacity calc(var(--_duration) / 2);
  }

  @starting-style {
    .live [part='card'] {
      opacity: 0;
      transform: translate(30cqi, -220%) rotate(40deg);
    }
  }

  /* Layers that stay, or the felt and its shadows would be painted again under each card that moves. */
  .live,
  .live .seat {
    will-change: opacity;
  }

  .showpiece ~ .band:last-child {
    margin-bottom: clamp(0.1em, 5cqi - 0.9em, 1.6em);
  }

  .showpiece .card {
    --_count: 4;
    --_width: min(52cqb, 31cqi);
    --_step: min(var(--_width) * 0.86, 18.5cqi);
    --_tilt: 7deg;

    top: calc(48% + var(--_offset) * var(--_offset) * var(--_width) * 0.05);
    width: var(--_width);
  }

  /* Where the table is tall, two pairs show more of each card than one row would. */
  @container (max-aspect-ratio: 1.45) {
    .showpiece .card {
      --_width: min(39cqb, 41cqi);
      --_step: calc(var(--_width) * 0.9);
      --_offset: -0.5;
      --_tilt: 12deg;

      top: calc(32% + (var(--_index) - var(--_offset) - 0.5) * 18%);
    }

    .showpiece .card:nth-child(even) {
      --_offset: 0.5;
    }
  }

  .plate {
    position: absolute;
    bottom: 0;
    left: 50%;
    display: flex;
    align-items: center;
    gap: 0.45em;
    height: 2.1em;
    padding: 0 0.85em;
    border: var(--fl-border-width, 1px) solid var(--_line);
    border-radius: calc(var(--_radius) * 2);
    background: var(--_deep);
    box-shadow: var(--fl-shadow, var(--fl-scenery, 0 2px 6px #0005));
    font-size: 0.8125em;
    font-weight: 600;
    white-space: nowrap;
    translate: -50%;
  }

  .plate b {
    font-size: 1.35em;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
  }

  .won {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .live .won {
    animation: cheer calc(var(--_duration) * 3) var(--_ease);
  }

  @keyframes cheer {
    35% {
      transform: scale(1.25);
    }
  }

  ${short(css`
    .showpiece ~ .band:last-child {
      margin-bottom: 0;
    }

    .plate {
      height: 1.8em;
    }
  `)}

  ${cramped(css`
    /* The cards take the whole seat, and the plate covers only their foot. */
    .seat:not(.showpiece) .card {
      --_height: 96cqb;

      top: 50%;
    }

    .plate {
      height: 1.5em;
    }

    .plate .name {
      display: none;
    }
  `)}

  @media (forced-colors: active) {
    .won {
      outline: 2px solid;
    }
  }
`;
