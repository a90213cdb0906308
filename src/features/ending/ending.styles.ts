import { css } from 'lit';
import { sideways } from '../../design/layouts.js';
import { heroStyles } from './hero.styles.js';

/**
 * A game gives the ending its character with `--_ending-ground`, a plain colour, `--_ending-texture`,
 * an image over that, and `--_ending-edge`, a shadow.
 */
export const styles = css`
  /*
   * The sheet is part of the summary, among the controls, so that a page which hides the one hides
   * the other. Only a grid can lay it over the stage from there. A sideways frame has its own.
   */
  .base[data-ended] {
    display: grid;
  }

  :where(.base[data-ended]) {
    grid-template: 'header' auto 'stage' 1fr 'status' auto 'controls' auto / minmax(0, 1fr);
  }

  [data-ended] > .controls {
    position: static;
  }

  .ending-actions {
    flex-flow: row wrap;
    justify-content: center;
    gap: calc(var(--_space) * 0.5) calc(var(--_space) * 0.667);
    width: 100%;
  }

  .ending-actions > .button {
    flex: 1 1 0;
    min-width: min-content;
    max-width: 13em;
    padding-inline: 0.7em;
  }

  /* There may be scenery behind it. */
  .ending-actions > .button:not(.primary) {
    background: linear-gradient(var(--_tint) 0 0) var(--_surface);
  }

  .ending-actions > p:not(.unseen) {
    width: 100%;
  }

  .ending-actions > .ending-next span {
    padding: 0.1em 0.7em;
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .ending-text {
    white-space: pre-line;
  }

  .ending {
    --_ground: var(--_ending-ground, color-mix(in srgb, var(--_text) 6%, var(--_surface)));
    --_highlight: var(--_accent);

    position: absolute;
    z-index: 5;
    inset: 0;
    container: ending / size;
    grid-area: stage;
    overflow: hidden;
    border-radius: var(--_radius);
    background: var(--_ground);
    box-shadow: var(--_ending-edge, inset 0 0 0 var(--fl-border-width, 1px) var(--_line));
    animation: ending-fade 350ms ease-out;
  }

  .ending::before {
    content: '';
    position: absolute;
    inset: 0;
    display: var(--fl-scenery, block);
    background: var(--_ending-texture, none);
  }

  .ending-page {
    --_gap: clamp(0.35em, 2.4cqb, 1em);
    --_medal: clamp(5.5em, min(42cqb, 40cqi), 12em);

    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: var(--_gap);
    padding: calc(var(--_gap) + 0.2em) clamp(0.6em, 4cqi, 2em);
    overflow-x: hidden;
    border-radius: inherit;
    outline-offset: -3px;
  }

  .ending-full .ending-page {
    --_medal: clamp(5.5em, min(27cqb, 40cqi), 12em);
  }

  /* Unlike centring, automatic margins leave the top of a long page in reach. */
  .ending-main,
  .ending-aside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--_gap);
    margin-block: auto 0;
  }

  .ending-aside {
    margin-block: 0 auto;
  }

  #ending-headline {
    margin: 0;
    font-size: clamp(1.15em, min(6.5cqb, 7cqi), 1.9em);
    font-weight: 800;
    line-height: 1.1;
    letter-spacing: -0.015em;
  }

  .ending-score span {
    display: block;
    color: var(--_muted);
    font-size: 0.8125em;
  }

  .ending-stats {
    display: grid;
    gap: calc(var(--_gap) * 1.5);
    padding-top: var(--_gap);
    border-top: 1px solid var(--_line);
  }

  .ending-stats dl {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.3em;
    margin: 0;
  }

  .ending-stats dl > div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  .ending-stats dd {
    margin: 0;
    font-size: 1.4em;
    font-weight: 800;
    line-height: 1.1;
  }

  .ending-stats dt,
  .ending-week {
    color: var(--_muted);
    font-size: 0.75em;
    font-weight: 600;
    line-height: 1.15;
  }

  .ending-week {
    display: none;
    justify-content: center;
    gap: 0.7em;
  }

  .ending-week span {
    flex: 0 1 2.4em;
  }

  .ending-week i {
    display: block;
    height: clamp(2em, 16cqb, 5.5em);
    margin-bottom: 0.4em;
    border-radius: calc(var(--_radius) * 0.5);
    background:
      linear-gradient(var(--_highlight) 0 0) bottom / 100% calc(var(--_filled) * 100%) no-repeat,
      var(--_tint);
  }

  .ending-next {
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  .ending-next .button {
    font-size: calc(1em / 0.875);
  }

  @container ending (height >= 32em) {
    .ending-week {
      display: flex;
    }
  }

  @container ending (width >= 28em) and (aspect-ratio > 1.2) {
    .ending-full .ending-page {
      --_medal: clamp(5.5em, min(38cqb, 25cqi), 12em);

      flex-direction: row;
      justify-content: center;
      gap: clamp(1em, 4cqi, 3em);
    }

    .ending-full .ending-page > * {
      flex: 0 1 23em;
      min-width: 0;
      margin-block: auto;
    }

    /* A texture is centred on the score. */
    .ending-full::before {
      inset-inline-start: -48%;
    }

    /* The score stays in view beside a review that scrolls. */
    .ending-full .ending-page > .ending-main {
      position: sticky;
      top: 0;
    }

    .ending-aside {
      gap: calc(var(--_gap) * 1.8);
    }

    .ending-stats {
      padding: 0;
      border: 0;
    }

    .ending-week {
      display: flex;
    }
  }

  ${sideways(css`
    .ending-actions > .button {
      flex-basis: 100%;
      max-width: none;
    }
  `)}

  @media (forced-colors: active) {
    .ending {
      border: 1px solid;
    }

    .ending-week {
      visibility: hidden;
    }
  }

  @keyframes ending-fade {
    from {
      opacity: 0;
    }
  }

  ${heroStyles}
`;
