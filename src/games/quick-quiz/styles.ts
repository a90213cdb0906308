import { css } from 'lit';
import { cramped, short, sideways } from '../../design/layouts.js';
import { inkedPaletteStyles } from '../../design/palette-ink.styles.js';

export const styles = css`
  ${inkedPaletteStyles}

  .base {
    --_game-surface: var(--fl-quiz-surface);
    --_game-text: var(--fl-quiz-text);
    --_game-accent: var(--fl-quiz-accent);
    --_own-surface: light-dark(#f3f0ff, #151132);
    --_own-text: light-dark(#1f1650, #f4f1ff);
    --_own-accent: light-dark(#4f2fd0, #b9a6ff);

    /* The panel is violet in the dark too, unless there is a brand. */
    --_brand-on-panel: color-mix(in srgb, var(--_brand-accent) 0%, var(--_on-accent));
    --_panel: var(--_brand-accent, #4f2fd0);
    --_on-panel: var(--_brand-on-panel, #fff);
    --_lamp: var(--_brand-on-panel, #ffd23f);
    --_own-paper: light-dark(#fdfdff, #312e4b);
    --_ending-ground: var(--_surface);
    --_ending-texture: repeating-conic-gradient(
      at 50% 38%,
      color-mix(in srgb, var(--_accent) 6%, #0000) 0 10deg,
      #0000 0 20deg
    );
    --_ending-edge: inset 0 0 0 var(--fl-border-width, 2px) var(--_accent);
  }

  .show {
    display: flex;
    flex-direction: column;
    gap: var(--_space);
    /* Room for the focus ring, where the stage scrolls. */
    padding: 0 2px 6px;
  }

  .question {
    --_least: 1.0625em;
    --_scale: clamp(0.1em, 0.42cqi, 0.17em);
    --_most: clamp(2.4em, 9cqi, 3.5em);
    --_picture: 8em;
    --_focus: var(--_on-panel);

    position: relative;
    isolation: isolate;
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.4em;
    padding: 1em clamp(0.8em, 5cqi, 2.5em) 2em;
    border-radius: calc(var(--_radius) * 1.3);
    background: var(--_panel);
    box-shadow: var(--fl-shadow);
    color: var(--_on-panel);
  }

  /* Two spotlights, which cross behind the question. */
  .question::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 0;
    display: var(--fl-scenery, block);
    border-radius: inherit;
    background:
      conic-gradient(from 108deg at 4% -18%, #0000, #ffffff17 1deg 26deg, #0000 27deg),
      conic-gradient(from 225deg at 96% -18%, #0000, #ffffff17 1deg 26deg, #0000 27deg),
      linear-gradient(#0000, #0003);
  }

  #prompt,
  .note,
  .option {
    animation: enter 260ms var(--_ease) backwards;
  }

  /* Layers that stay, so that a question leaves with nothing laid out or painted again. */
  #prompt,
  .answers {
    will-change: opacity;
  }

  .leaving :is(#prompt, .note, .answers) {
    opacity: 0;
  }

  #prompt {
    font-family: var(--fl-heading-font-family, inherit);
  }

  #prompt .brief {
    --_most: 4em;
    --_scale: 0.1em;
  }

  #prompt img {
    width: auto;
    max-width: 100%;
    margin: auto;
    border-radius: calc(var(--_radius) * 0.6);
    background: #fff;
  }

  .question .listen {
    position: absolute;
    top: 0.2em;
    inset-inline-end: 0.2em;
  }

  .note {
    font-size: 0.9375em;
    font-weight: 600;
    text-wrap: balance;
  }

  .run {
    position: absolute;
    inset: auto 0 0.7em;
    display: flex;
    justify-content: center;
    gap: 0.6em;
    forced-color-adjust: none;
  }

  .run i {
    width: 0.65em;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--_lamp);
    opacity: 0.25;
    transition:
      opacity var(--_duration),
      scale var(--_duration) var(--_ease);
  }

  .run [data-lit] {
    box-shadow: 0 0 0.7em 0.1em var(--_brand-accent, var(--_lamp));
    opacity: 1;
    scale: 1.25;
  }

  .answers,
  .correction {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: calc(var(--_space) * 0.75);
  }

  .answers {
    flex: none;
    min-height: 9em;
  }

  .choices {
    --_room: 68cqi;

    display: flex;
    flex-wrap: wrap;
    gap: calc(var(--_space) * 0.75);
  }

  .option {
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    min-width: 0;
  }

  .choice {
    --_edge: color-mix(in srgb, var(--_text) 22%, var(--_paper));

    display: flex;
    flex: 1;
    align-items: center;
    align-self: stretch;
    gap: 0.5em;
    min-width: 0;
    min-height: 3.1em;
    padding: 0.3em 0.6em;
    border: var(--fl-border-width, 2px) solid var(--_edge);
    border-bottom-width: var(--fl-border-width, 4px);
    border-radius: var(--_radius);
    background: var(--_paper);
    box-shadow: var(--fl-shadow);
    color: var(--_ink);
    transition:
      transform var(--_duration) var(--_ease),
      opacity var(--_duration);
  }

  .choice .caption {
    justify-items: start;
    text-align: start;
  }

  [data-brief] .brief {
    --_most: 1.9em;
  }

  [data-wordy] > .option .caption > * {
    font-size: 0.9375em;
    font-weight: 600;
  }

  [data-pictured] .option {
    flex-basis: 40%;
  }

  @container (width >= 28em) {
    .choices:not([data-wordy]) .option {
      --_room: 33cqi;

      flex-basis: 40%;
      min-height: 4.6em;
    }
  }

  @media (hover: hover) {
    .choice:where(:enabled):hover {
      --_edge: var(--_accent);

      transform: translateY(-2px);
    }
  }

  .choice:enabled:active {
    transform: scale(0.98);
  }

  .choice:disabled {
    cursor: default;
  }

  .choice:disabled:not(.right, .wrong) {
    opacity: 0.45;
  }

  .choice.right {
    --_edge: color-mix(in srgb, var(--_right) 75%, #000);

    background: var(--_right);
    color: var(--_on-right, #fff);
    animation: cheer 380ms var(--_ease);
  }

  .choice.wrong {
    --_edge: var(--_wrong);
  }

  .badge {
    flex: none;
    width: 2.2em;
    fill: var(--_hue);
    stroke: var(--_hue);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  [data-shape='1'] {
    --_hue: var(--_palette-1, var(--_brand-accent, #c2348b));
    --_on-hue: var(--_on-palette-1);
  }

  [data-shape='2'] {
    --_hue: var(--_palette-2, var(--_brand-accent, #0b72c9));
    --_on-hue: var(--_on-palette-2);
  }

  [data-shape='3'] {
    --_hue: var(--_palette-3, var(--_brand-accent, #c25a00));
    --_on-hue: var(--_on-palette-3);
  }

  [data-shape='4'] {
    --_hue: var(--_palette-4, var(--_brand-accent, #6a45e8));
    --_on-hue: var(--_on-palette-4);
  }

  [data-shape='5'] {
    --_hue: var(--_palette-5, var(--_brand-accent, #087f86));
    --_on-hue: var(--_on-palette-5);
  }

  [data-shape='6'] {
    --_hue: var(--_palette-6, var(--_brand-accent, #5b6478));
    --_on-hue: var(--_on-palette-6);
  }

  .badge text {
    fill: var(--_on-hue, var(--_on-panel));
    stroke: none;
    font-size: 18px;
    font-weight: 800;
    text-anchor: middle;
  }

  .sign {
    fill: var(--_wrong);
    stroke: none;
  }

  .sign path {
    fill: none;
    stroke: var(--_on-wrong, #fff);
    stroke-width: 4;
  }

  .right .sign {
    fill: var(--_on-right, #fff);
  }

  .right .sign path {
    stroke: var(--_right);
  }

  .correction .choice {
    --_most: 1.6em;

    justify-content: center;
    min-height: 3.6em;
  }

  .correction .face {
    width: auto;
  }

  .spelling,
  .correction p b {
    min-width: 0;
    font-size: 1.35em;
  }

  /* Under the results, the last answer's verdict would pass for one on the whole quiz. */
  .stage[inert] ~ .status {
    visibility: hidden;
  }

  .verdict {
    font-size: 1.2em;
    font-weight: 800;
  }

  ${short(css`
    .show {
      gap: calc(var(--_space) * 0.5);
    }

    /* The choices need the room that is otherwise kept for the Next button. */
    .controls {
      min-height: 0;
    }

    .question {
      --_most: 1.8em;
      --_picture: 4.5em;

      padding-block: 0.4em 1.5em;
    }

    #prompt .brief {
      --_most: 2.5em;
    }

    .run {
      bottom: 0.45em;
    }

    .answers {
      min-height: 0;
    }

    .choices {
      gap: calc(var(--_space) * 0.5);
    }

    .choices:not([data-wordy]) .option {
      --_room: 28cqi;
      --_picture: 2.5em;

      flex-basis: 40%;
      min-height: 0;
    }

    .badge {
      width: 1.8em;
    }
  `)}

  ${sideways(css`
    .question {
      --_room: 52cqi;
    }

    .choices:not([data-wordy]) .option {
      --_room: 19cqi;
    }
  `)}

  ${cramped(css`
    .choice {
      min-height: 44px;
    }

    .status {
      min-height: 1.6em;
    }
  `)}

  @media (forced-colors: active) {
    .question {
      border: 1px solid;
    }

    .choice.right {
      outline: 3px solid Highlight;
    }
  }

  @keyframes enter {
    from {
      opacity: 0;
      translate: 0 0.4em;
    }
  }

  @keyframes cheer {
    40% {
      scale: 1.02;
    }
  }
`;
