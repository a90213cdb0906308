import { css } from 'lit';
import { cramped, short } from '../../design/layouts.js';

export const styles = css`
  .base {
    --_game-surface: var(--fl-match-surface);
    --_game-text: var(--fl-match-text);
    --_game-accent: var(--fl-match-accent);
    --_own-surface: light-dark(#eaf5f4, #0c2227);
    --_own-text: light-dark(#0c3339, #e9f7f6);
    --_own-accent: light-dark(#0b6470, #62d0d3);
    --_paper: color-mix(in srgb, var(--_surface) 96%, var(--_text));
    --_ending-ground: var(--_surface);
    --_ending-edge: inset 0 0 0 var(--fl-border-width, 2px) var(--_accent);
  }

  .stage {
    grid-template-rows: auto minmax(0, 1fr);
  }

  .board {
    /* Between the columns and between the rows; the knob's radius, and how far out its centre lies. */
    --_gap: clamp(1.6em, 6cqi, 2.6em);
    --_row-gap: 0.7em;
    --_knob: 0.6em;
    --_neck: 0.4em;
    --_corner: calc(var(--_radius) * 0.8);
    --_onward: 1;
    --_start: left;
    --_least: 0.9375em;
    --_most: clamp(1.15em, 10cqi, 1.5em);
    --_scale: 0.07em;
    --_room: 105cqi;
    --_picture: min(17em / var(--_rows), 6em);

    position: relative;
    display: flex;
    /* The columns never wrap, but are then as tall as they need to be in a short box. */
    flex-wrap: wrap;
    gap: var(--_gap);
    /* Room for the focus ring. */
    padding: 7px 6px 9px;
    overflow-x: hidden;
  }

  @supports selector(:has(a)) {
    .board:has([data-dragged]) {
      overflow: hidden;
    }
  }

  [data-phase='over'] .board {
    overflow: clip;
  }

  [dir='rtl'] .board {
    --_onward: -1;
    --_start: right;
  }

  .prompt {
    --_color: var(--_accent);
    --_inward: var(--_onward);

    flex: var(--_prompts) 0 0;
    min-width: 0;
    color: var(--_on-accent);
  }

  .answer {
    /* Gold, or a pale tint of the brand. */
    --_brand-tint: color-mix(in srgb, var(--_brand-accent) 18%, #fff);
    --_color: var(--_brand-tint, #ffd98a);
    --_inward: calc(-1 * var(--_onward));

    flex: var(--_answers) 0 0;
    min-width: 0;
    color: #1d1a14;
  }

  .column {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_row-gap);
  }

  .slot,
  .recap li > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  @supports selector(:has(a)) {
    .slot:has(.gone) {
      border-radius: var(--_corner);
      background: var(--_tint);
    }
  }

  .piece {
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-height: 44px;
    padding: 0.25em 0.5em;
    border-radius: var(--_corner);
    touch-action: pan-y pinch-zoom;
    transition:
      translate var(--_duration) var(--_ease),
      scale var(--_duration) var(--_ease);
  }

  .answer .piece {
    padding-inline-start: 1.2em;
  }

  .piece .face {
    container-type: inline-size;
  }

  /* Contrast checkers can't see the shape behind the words. */
  .piece .caption > * {
    background: var(--_color);
  }

  [data-brief] .brief {
    --_most: min(11.5em / var(--_rows), 2.8em);
  }

  .piece img {
    width: auto;
    max-width: 100%;
    margin: auto;
    border-radius: calc(var(--_corner) * 0.5);
    background: #fff;
  }

  .piece .speaker {
    height: 1.8em;
  }

  .board [data-wordy] .caption > * {
    font-size: clamp(0.875em, 6cqi, 1.05em);
    font-weight: 600;
  }

  /* The body and the knob cast one shadow, which gives the piece its thickness. */
  .shape {
    --_side: color-mix(in srgb, var(--_color) 68%, #000);

    position: absolute;
    z-index: -1;
    inset: 0;
    border-radius: inherit;
    filter: drop-shadow(0 3px 0 var(--_side));
  }

  .shape::before,
  .prompt .shape::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--_color);
  }

  .prompt .shape {
    border-start-end-radius: calc(var(--_corner) * 0.25);
    border-end-end-radius: calc(var(--_corner) * 0.25);
  }

  .prompt .shape::after {
    inset-block: calc(50% - var(--_knob));
    inset-inline: auto calc(-1 * var(--_knob) - var(--_neck));
    width: calc(2 * var(--_knob));
    border-radius: 50%;
  }

  .answer .shape::before {
    --_socket: radial-gradient(
      circle at var(--_start) var(--_neck) top 50%,
      #0000 calc(var(--_knob) - 0.5px),
      #000 calc(var(--_knob) + 0.5px)
    );

    border-start-start-radius: calc(var(--_corner) * 0.25);
    border-end-start-radius: calc(var(--_corner) * 0.25);
    -webkit-mask: var(--_socket);
    mask: var(--_socket);
  }

  .column {
    animation: arrive 350ms var(--_ease);
  }

  @media (hover: hover) {
    button.piece:hover {
      translate: 0 -2px;
    }
  }

  /* It leans towards the other column. */
  button.piece:is([aria-pressed='true'], [data-target], .lifted) {
    z-index: 1;
    translate: calc(var(--_inward) * 0.4em) -2px;
    touch-action: none;
  }

  .piece:is([aria-pressed='true'], [data-target], .lifted):not([data-dragged]) {
    --_color: var(--_text);

    color: var(--_surface);
  }

  .board button.piece[data-dragged] {
    z-index: 2;
    translate: var(--_x) var(--_y);
    scale: 0.85;
    transition: none;
    cursor: grabbing;
  }

  [data-missed] {
    --_color: var(--_wrong);

    color: var(--_on-wrong, #fff);
    animation: rebound 420ms var(--_ease);
  }

  .gone {
    visibility: hidden;
    pointer-events: none;
  }

  .snapping {
    --_color: var(--_right);
    --_together: calc(var(--_inward) * var(--_gap) / 2)
      calc(var(--_travel) * (100% + var(--_row-gap)));

    z-index: 3;
    color: var(--_on-right, #fff);
    animation: snap 900ms;
  }

  .answer .snapping {
    --_color: var(--fl-right, color-mix(in srgb, var(--_right) 80%, #000));
  }

  .recap {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: minmax(min-content, 1fr);
    gap: var(--_row-gap);
    margin: 0;
    padding: inherit;
    border-radius: var(--_corner);
    outline-offset: -3px;
    background: var(--_surface);
    list-style: none;
    animation: recall 1000ms;
  }

  .recap li {
    display: flex;
    flex-wrap: wrap;
  }

  .recap .prompt {
    z-index: 1;
  }

  .recap li > svg {
    align-self: center;
    width: var(--_gap);
    height: 1.4em;
    padding-inline-start: 0.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .recap p {
    flex-basis: 100%;
    padding-top: 0.5em;
    font-size: max(12px, 0.875em);
  }

  ${short(css`
    .board {
      --_row-gap: 0.4em;
      --_picture: 2.2em;
      --_most: 1em;
    }

    .piece {
      padding-block: 0.1em;
    }

    @supports selector(:has(a)) {
      .controls:not(:has(*)) {
        display: none;
      }
    }

    [data-brief] .brief {
      --_most: 1.6em;
    }
  `)}

  ${cramped(css`
    .status {
      min-height: 1.6em;
    }
  `)}

  @media (forced-colors: active) {
    .shape {
      display: none;
    }

    .piece {
      border: 2px solid;
    }

    .piece:is([aria-pressed='true'], [data-target], .lifted) {
      border: 4px solid Highlight;
    }

    [data-missed] {
      border-style: dashed;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: calc(var(--_inward) * -0.4em) 0;
    }
  }

  @keyframes rebound {
    25% {
      translate: calc(var(--_inward) * 0.3em) 0;
    }

    60% {
      translate: calc(var(--_inward) * -0.3em) 0;
    }
  }

  @keyframes snap {
    0% {
      visibility: visible;
      translate: var(--_x, 0) var(--_y, 0);
      animation-timing-function: cubic-bezier(0.5, 0, 0.8, 0.6);
    }

    22%,
    70% {
      opacity: 1;
      translate: var(--_together);
      transform: none;
    }

    30% {
      transform: scaleY(1.08);
    }

    100% {
      opacity: 0;
      translate: var(--_together);
      transform: translateY(-0.8em);
    }
  }

  /* It waits for the last pair to leave. */
  @keyframes recall {
    0%,
    75% {
      opacity: 0;
    }
  }
`;
