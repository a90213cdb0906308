import { css } from 'lit';
import { short } from '../../../design/layouts.js';
import { toneStyles } from './tones.styles.js';

export const chartStyles = css`
  ${toneStyles}

  .chart {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: 0.9em 1.5em;
    padding-top: 0.6em;
    font-size: 0.8125em;
  }

  /* Unlike visibility, this restyles no cell when the last rows come. */
  .chart:not([part]) {
    opacity: 0;
  }

  .chart p {
    width: 100%;
    color: var(--_muted);
  }

  .legend {
    position: sticky;
    bottom: 0;
    z-index: 3;
    order: 1;
    padding-block: 0.15em;
    background: var(--_deep);
  }

  .legend span {
    display: inline-block;
    margin: 0.15em 0.4em;
  }

  .legend b {
    display: inline-block;
    min-width: 1.5em;
  }

  .chart table {
    flex: 1 1 17em;
    width: 17em;
    max-width: 32em;
    border-spacing: 0.15em;
    color: inherit;
    font: inherit;
    table-layout: fixed;
  }

  .chart :is(caption, thead) {
    position: sticky;
    top: 1.3em;
    z-index: 2;
    background: var(--_deep);
    box-shadow: 0 0 0 0.15em var(--_deep);
  }

  .chart table caption {
    top: 0;
    font-weight: 800;
  }

  .chart :is(td, th) {
    position: relative;
    height: 1.55em;
    padding: 0;
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }

  .chart tr > :first-child {
    width: 3.1em;
  }

  .chart small {
    font-size: 0.7em;
  }

  [data-play] {
    border-radius: min(0.25em, var(--_radius));
    background: var(--_play, #f4f2ec);
    color: var(--_on-play, var(--_on-mark));
    color-scheme: only light;
  }

  [data-play='stand'] {
    --_play: var(--_tone-1, #f6cd66);
    --_on-play: var(--_on-tone-1);
  }

  [data-play='double'] {
    --_play: var(--_tone-2, #8be0a8);
    --_on-play: var(--_on-tone-2);
  }

  [data-play='split'] {
    --_play: var(--_tone-3, #9ec5ff);
    --_on-play: var(--_on-tone-3);
  }

  [data-play='surrender'] {
    --_play: var(--_tone-4, #ffab9e);
    --_on-play: var(--_on-tone-4);
  }

  .present th {
    border-radius: min(0.25em, var(--_radius));
    background: var(--_text);
    color: var(--_deep);
  }

  .chart td[aria-current] {
    /* A brand's tone may be as dark as the cell. */
    --_brand-ring: color-mix(in srgb, var(--_tone-1) 0%, #fff);

    z-index: 1;
    outline: 0.23em solid var(--_brand-ring, var(--_play, #fff));
    background: var(--_on-mark);
    box-shadow: 0 0 0 0.38em var(--_on-mark);
    color: #fff;
  }

  ${short(css`
    .legend {
      position: static;
      order: 0;
    }
  `)}
`;
