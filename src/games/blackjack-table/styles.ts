import { css } from 'lit';

export const styles = css`
  .base {
    --_game-surface: var(--fl-blackjack-surface);
    --_game-text: var(--fl-blackjack-text);
    --_game-accent: var(--fl-blackjack-accent);
    --_own-surface: light-dark(#0f6544, #0c4f37);
    --_own-text: #fffaf0;
    --_own-accent: #f6cd66;
    /* The surface, moved away from the text, so that whatever is legible on it stays so. */
    --_deep: lch(from var(--_surface) max(l * 1.9 - 52, l * 0.42) calc(c * 0.55) h);
    --_rail: var(--fl-blackjack-rail, #4a2c1b);

    background-image: linear-gradient(var(--_deep) 0 0);
  }

  /* Long words or a fortune in chips send the figures to a line of their own. */
  .header,
  .header > .readouts {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .readouts {
    justify-content: end;
    margin-inline-start: auto;
  }

  h2 {
    flex: 1 1 min-content;
    max-width: max-content;
  }

  .tally {
    gap: clamp(0.5em, 3cqi, 1.5em);
  }

  .status > * {
    font-size: min(1em, 5.2cqi);
  }

  .status b {
    font-weight: 800;
  }

  .status b + span {
    color: var(--_muted);
  }

  .table {
    position: relative;
    display: grid;
    grid-template: 1fr auto 1fr / minmax(0, 1fr);
    min-height: 20em;
    padding: 0.6em 0.3em 0.9em;
    overflow: clip;
    border: solid var(--_rail);
    border-width: 0.3em clamp(0.3em, 1.4cqi, 0.8em) clamp(0.5em, 1.6cqi, 0.9em);
    border-radius: var(--_radius) var(--_radius) min(22cqi - 1.5em, 20em) min(22cqi - 1.5em, 20em);
    background: radial-gradient(at 50% 42%, #ffffff12, #0000 55%, #0002) var(--_surface);
    box-shadow:
      inset 0 0 0 1px color-mix(in srgb, var(--_accent) 55%, #0000),
      inset 0 0.3em 1.2em #0003,
      0 0 0 1px #fff2,
      0 0.3em 0.6em #0005;
  }

  .band {
    position: relative;
    display: grid;
    place-items: center;
  }

  .band > * {
    grid-area: 1 / 1;
  }

  /* On a wide table, a double line carries the print's arc out to either side. */
  .band::before {
    content: '';
    position: absolute;
    inset: -30em -30% 58%;
    border: 6px double var(--_accent);
    border-radius: 50%;
    opacity: 0.5;
    mask: radial-gradient(15em 90em, #0000 80%, #000);
    pointer-events: none;
  }

  .note {
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.75em;
    margin-block: 2px;
    padding: 0.3em 0.7em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_deep);
    font-size: clamp(12px, 4.2cqi, 0.9375em);
  }

  .band:has(.note) .print {
    visibility: hidden;
  }

  .note .button {
    flex: none;
    min-height: 44px;
  }

  .print {
    width: min(100%, 33em);
    overflow: visible;
    fill: var(--_muted);
    font-size: 12px;
    font-weight: 600;
    text-anchor: middle;
  }

  .print path {
    fill: none;
  }

  .print text:first-of-type {
    fill: var(--_accent);
    font-size: 16px;
    font-weight: 800;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .shoe {
    position: absolute;
    top: -1.5em;
    right: 8%;
    width: 4.5em;
    border-radius: 0.4em;
    box-shadow:
      2px -1px #d8d2c4,
      4px -2px #fffdf7,
      6px -3px #d8d2c4,
      8px -4px #fffdf7,
      9px 2px 10px #0008;
    rotate: 24deg;
  }

  .hands {
    display: flex;
    justify-content: center;
  }

  .seat {
    position: relative;
    flex: 1;
    container-type: size;
  }

  /* A card leaves at least its neighbour's index in view, and a long hand shrinks to allow that. */
  .card {
    --_width: min((100cqb - 1.2em) / 1.4, 88cqi / (0.73 + var(--_count) * 0.27));
    --_step: min(var(--_width) * 0.8, (88cqi - var(--_width)) / max(var(--_count) - 1, 1));
    --_offset: calc(var(--_index) - (var(--_count) - 1) / 2);
    --_tilt: min(4deg, 12deg / var(--_count));

    position: absolute;
    top: calc(50% - 0.5em);
    left: 50%;
    width: var(--_width);
    transform: translate(calc(var(--_offset) * var(--_step) - 50%), -50%)
      rotate(calc(var(--_offset) * var(--_tilt)));
  }

  .live .card {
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

  .showpiece {
    grid-row: 1 / 3;
  }

  .table:has(.showpiece) {
    grid-template-rows: 1fr 0 auto;
    padding-bottom: clamp(1em, 5cqi, 2.5em);
  }

  .showpiece .card {
    --_count: 4;
    --_width: min(52cqb, 31cqi);
    --_step: min(var(--_width) * 0.86, 18.5cqi);
    --_tilt: 7deg;

    top: calc(48% + var(--_offset) * var(--_offset) * var(--_width) * 0.05);
  }

  /* Where the table is tall, two pairs show more of each card than one row would. */
  @container (max-aspect-ratio: 1.45) {
    .showpiece .card {
      --_width: min(39cqb, 41cqi);
      --_step: calc(var(--_width) * 0.9);
      --_offset: calc(mod(var(--_index), 2) - 0.5);
      --_tilt: 12deg;

      top: calc(32% + (var(--_index) - var(--_offset) - 0.5) * 18%);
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
    border: 1px solid var(--_line);
    border-radius: 2em;
    background: var(--_deep);
    box-shadow: 0 2px 6px #0005;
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

  .prompt {
    display: flex;
    justify-content: center;
    gap: inherit;
    width: 100%;
  }

  .prompt .button {
    flex: 0 1 10em;
    min-width: min-content;
  }

  @container (max-width: 36em) {
    .shoe,
    .band::before,
    .readout ~ .readout ~ .tally {
      display: none;
    }
  }

  @container (max-width: 20em) {
    .readout ~ .tally {
      display: none;
    }
  }

  @media (forced-colors: active) {
    .print,
    .print text:first-of-type {
      fill: CanvasText;
    }

    .won {
      outline: 2px solid;
    }
  }
`;
