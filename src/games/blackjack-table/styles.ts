import { css } from 'lit';
import { cramped, short, sideways } from '../../design/layouts.js';

export const styles = css`
  .base {
    --_game-surface: var(--fl-blackjack-surface);
    --_game-text: var(--fl-blackjack-text);
    --_game-accent: var(--fl-blackjack-accent);
    --_own-surface: light-dark(#0f6544, #0c4f37);
    --_own-text: #fffaf0;
    --_own-accent: #f6cd66;
    --_deep: var(--_brand-surface, #113324);
    --_brand-rail: color-mix(
      in srgb,
      var(--_brand-accent, var(--_text)) 40%,
      var(--_brand-surface)
    );
    --_rail: var(--fl-blackjack-rail, var(--_brand-rail, #4a2c1b));
    --_ending-ground: var(--_surface);
    --_ending-texture: radial-gradient(at 50% 42%, #ffffff12, #0000 55%, #0002);
    --_ending-edge: 0 0 0 0.3em var(--_rail);

    background-image: linear-gradient(var(--_deep) 0 0);
  }

  @supports (color: oklch(from red l c calc(h + 1))) {
    .base {
      /* The surface, moved away from the text, so that whatever is legible on it stays so. */
      --_deep: lch(from var(--_surface) max(l * 1.9 - 52, l * 0.42) calc(c * 0.55) h);
    }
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

  /* A stage that is measured and then stretched would restyle every card twice, at each move. */
  .stage {
    flex-basis: 0px;
    grid-template-rows: minmax(0, 1fr);
    min-height: 20em;
    overflow: visible;
  }

  .table {
    --_bow: min(22cqi - 1.5em, 20em, var(--_radius) * 23);

    position: relative;
    display: flex;
    flex-direction: column;
    padding: 0.6em 0.3em 0.9em;
    overflow: clip;
    border: solid var(--_rail);
    border-width: 0.3em clamp(0.3em, 1.4cqi, 0.8em) clamp(0.5em, 1.6cqi, 0.9em);
    border-radius: var(--_radius) var(--_radius) var(--_bow) var(--_bow);
    background: var(--fl-scenery, radial-gradient(at 50% 42%, #ffffff12, #0000 55%, #0002))
      var(--_surface);
    box-shadow: var(
      --fl-scenery,
      inset 0 0 0 1px color-mix(in srgb, var(--_accent) 55%, #0000),
      inset 0 0.3em 1.2em #0003,
      0 0 0 1px #fff2,
      0 0.3em 0.6em #0005
    );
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
    display: var(--fl-scenery, block);
    position: absolute;
    inset: -30em -30% 58%;
    border: 0.375em double var(--_accent);
    border-radius: 50%;
    opacity: 0.5;
    -webkit-mask: radial-gradient(15em 90em, #0000 80%, #000);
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
    border: var(--fl-border-width, 1px) solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_deep);
    font-size: clamp(12px, 4.2cqi, 0.9375em);
  }

  .note ~ .print {
    visibility: hidden;
  }

  .note .button {
    flex: none;
    min-height: max(44px, 2.75em);
  }

  .print {
    width: min(100%, var(--_print-width, 24.75em));
    overflow: visible;
    fill: var(--_muted);
    font-weight: 600;
    text-anchor: middle;
  }

  /* In the picture's own units. */
  .print text {
    font-size: 12px;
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
    display: var(--fl-scenery, block);
    position: absolute;
    top: -1.5em;
    right: 8%;
    width: 4.5em;
    border-radius: min(0.4em, var(--_radius));
    box-shadow:
      2px -1px #d6d2ca,
      4px -2px #fffdf7,
      6px -3px #d6d2ca,
      8px -4px #fffdf7,
      9px 2px 10px #0008;
    rotate: 24deg;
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

  ${short(css`
    .stage {
      min-height: 0;
    }

    .table {
      --_bow: min(12cqi, 4em, var(--_radius) * 5);
      --_print-width: 20em;

      padding-block: 0.4em 0.6em;
    }

    .shoe,
    .band::before {
      display: none;
    }

    /* Once cards are out, the motto stays and the small print gives them its room. */
    .dealer ~ .band .print {
      margin-bottom: -1.9em;
    }

    .dealer ~ .band .print text:not(:first-of-type) {
      display: none;
    }

    /* The coach's notes keep their place, so that no card moves when one appears. */
    .tool ~ .band {
      min-height: 3.4em;
    }
  `)}

  ${sideways(css`
    .base {
      --_side: clamp(12em, 32%, 17em);
    }

    .header > .readouts {
      flex-grow: 1;
    }

    .status > * {
      font-size: min(1em, 2.6cqi);
    }

    .prompt {
      flex-wrap: wrap;
    }

    .prompt .button {
      flex: 1 1 40%;
    }
  `)}

  ${cramped(css`
    .table {
      --_bow: min(2em, var(--_radius) * 2.5);

      padding-block: 0.25em;
      border-width: 0.3em;
    }

    .dealer ~ .band .print {
      display: none;
    }
  `)}

  @media (forced-colors: active) {
    .print,
    .print text:first-of-type {
      fill: CanvasText;
    }
  }
`;
