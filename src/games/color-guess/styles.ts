import { css } from 'lit';
import { cramped, short, sideways } from '../../design/layouts.js';

export const styles = css`
  .base {
    --_game-surface: var(--fl-color-surface);
    --_game-text: var(--fl-color-text);
    --_game-accent: var(--fl-color-accent);
  }

  .stage {
    grid-template-rows: auto 1fr;
    overflow: visible;
  }

  /* A stage that is measured and then stretched would lay out the circles twice, at each move. */
  [data-fit='content'] .stage {
    flex-basis: 0px;
    grid-template-rows: auto minmax(0, 1fr);
    min-height: 20em;
  }

  [data-fit='content'] .board {
    min-height: 0;
  }

  #rgb-color {
    padding: 0.25em 0 max(0.6em + 26px, 1.06em);
    color: var(--_muted);
    font-size: clamp(1.5em, 10cqi, 3.5em);
    font-variant-numeric: tabular-nums;
    font-weight: 200;
    line-height: 1;
    white-space: nowrap;
    font-family: var(--fl-heading-font-family, inherit);
  }

  #rgb-color b {
    position: relative;
    display: inline-block;
    /* Room for the caption, which stops shrinking before the numbers do. */
    min-width: max(1.5em, 52px);
    color: var(--_text);
    font-weight: 800;
    letter-spacing: -0.03em;
  }

  #rgb-color.hex b {
    min-width: max(1.9em, 60px);
  }

  /* Captions are generated, so that the element's text is the colour and nothing else. */
  #rgb-color b::after {
    content: attr(data-label);
    content: attr(data-label) / '';
    position: absolute;
    top: 115%;
    left: 50%;
    padding-top: 0.75em;
    background: linear-gradient(var(--_channel, var(--_line)) 0 0) top / 2em 0.25em no-repeat;
    color: var(--_muted);
    font-size: max(0.22em, 11px);
    font-weight: 600;
    letter-spacing: 0;
    translate: -50%;
  }

  .red {
    --_channel: #e5484d;
  }

  .green {
    --_channel: #30a46c;
  }

  .blue {
    --_channel: #3e7bfa;
  }

  .board {
    position: relative;
    min-height: 14em;
    border-radius: var(--_radius);
    background: var(--fl-color-board, #fff);
    box-shadow: inset 0 0 0 var(--fl-border-width, 1px) var(--_line);
    color: #191919;
  }

  @supports (color: light-dark(red, red)) {
    .base {
      --_ending-ground: var(--_brand-surface, light-dark(#fff, #2e2e2e));
    }

    .board {
      background: var(--fl-color-board, light-dark(#fff, #2e2e2e));
      color: light-dark(#191919, #fff);
    }
  }

  .room {
    position: absolute;
    inset: 0;
    container-type: size;
    display: grid;
    place-items: center;
  }

  .balls {
    --_columns: var(--_narrow-columns);
    --_rows: var(--_narrow-rows);
    --_gap: clamp(8px, 3.4cqi, 1.5em);
    --_size: min(
      (100cqi - var(--_gap)) / var(--_columns) - var(--_gap),
      (100cqb - var(--_gap)) / var(--_rows) - var(--_gap),
      11em
    );

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--_gap);
    width: calc((var(--_size) + var(--_gap)) * var(--_columns));
  }

  @container (min-aspect-ratio: 2) {
    .many {
      --_columns: var(--_half);
      --_rows: 2;
    }
  }

  @container (min-aspect-ratio: 3.2) {
    .few {
      --_columns: var(--_count);
      --_rows: 1;
    }
  }

  .ball {
    display: grid;
    place-items: center;
    /* This is --_size again, but that long sum would be parsed anew at every change of a circle. */
    width: calc(100% / var(--_columns) - var(--_gap));
    aspect-ratio: 1;
    border-radius: 50%;
    /* The hairline keeps a colour that is near the ground's from vanishing. */
    box-shadow: inset 0 0 0 1px #8885;
    outline-color: currentColor;
    outline-offset: 3px;
    color-scheme: only light;
    forced-color-adjust: none;
    transition: transform calc(var(--_duration) * 1.5) var(--_ease);
  }

  @media (hover: hover) {
    .ball:where(:not([aria-disabled]):hover) {
      transform: scale(1.05);
    }
  }

  .ball:where(:not([aria-disabled]):active) {
    transform: scale(0.95);
  }

  .miss,
  .over .ball:not(.hit) {
    transform: scale(0.72);
  }

  .hit {
    transform: scale(1.08);
  }

  .ball svg {
    width: max(40%, min(28px, 60%));
    border-radius: 50%;
    background: var(--fl-wrong, #191919);
    fill: none;
    stroke: var(--_on-wrong, #fff);
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
    box-shadow: 0 0 0 2px var(--_on-wrong, #fff);
    animation: pop calc(var(--_duration) * 2) var(--_ease);
  }

  .hit svg {
    background: var(--fl-right, #fff);
    stroke: var(--_on-right, #191919);
    box-shadow: 0 0 0 2px var(--_on-right, #191919);
  }

  @keyframes pop {
    from {
      transform: scale(0) rotate(-45deg);
    }
  }

  /* There is room for the guide in every phase, so that nothing jumps as it goes. */
  .status {
    min-height: 3.3em;
  }

  .status small {
    color: var(--_muted);
    font-size: 0.8em;
    font-weight: 400;
    line-height: 1.2;
  }

  .hint {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0 0.9em;
    height: 3em;
    padding-top: 0.4em;
    font-size: 0.875em;
  }

  ${short(css`
    .board {
      min-height: 0;
    }

    .hint {
      height: 2.6em;
      padding: 0;
    }
  `)}

  ${sideways(css`
    /* The numbers join the column, which leaves the whole height to the circles. */
    .base {
      grid-template:
        'stage header' auto
        'stage target' minmax(0, 3fr)
        'stage hint' auto
        'stage status' minmax(min-content, 1fr)
        'stage controls' auto
        / minmax(0, 1fr) clamp(15em, 42%, 22em);
      row-gap: 0;
    }

    .stage {
      display: contents;
    }

    .stage > * {
      grid-area: stage;
    }

    #rgb-color {
      grid-area: target;
      align-self: center;
      padding-top: 0;
      font-size: clamp(1.5em, min(5.4cqi, 12cqb), 3em);
    }

    .stage > .hint {
      grid-area: hint;
    }

    .status {
      margin-bottom: 0.5em;
    }
  `)}

  ${cramped(css`
    #rgb-color {
      padding: 0 0 28px;
      font-size: 1.8em;
    }

    .hint {
      height: 1.8em;
    }
  `)}

  @media (forced-colors: active) {
    .board {
      forced-color-adjust: none;
    }
  }
`;
