import { css } from 'lit';

export const coachStyles = css`
  .tool {
    position: absolute;
    inset-inline-start: 0.4em;
    top: 0.5em;
    z-index: 1;
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: 46px;
    height: 48px;
    padding: 0 0.3em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.9);
    background: var(--_deep);
    font-size: 0.6875em;
    font-weight: 700;
  }

  .tool + .tool {
    inset-inline: auto 0.4em;
  }

  .tool svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .tool[aria-disabled] {
    opacity: 0.45;
  }

  .tool:is([aria-pressed='true'], [aria-expanded='true']) {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .table:has(.tool) :is(.dealer, .showpiece) {
    margin-inline: 40px;
  }

  .table:has(.tool) .shoe {
    inset-inline: auto 14%;
  }

  .note small {
    grid-column: 1 / -1;
    color: var(--_muted);
    font-size: 11px;
    line-height: 1.15;
  }

  .note:has(small) {
    display: grid;
    gap: 0;
  }

  .right b::before,
  .wrong b::before {
    content: '✓' / '';
    display: inline-block;
    width: 1.3em;
    margin-inline-end: 0.4em;
    border-radius: 50%;
    background: #8be0a8;
    color: #111;
  }

  .wrong b::before {
    content: '!' / '';
    background: #ffab9e;
  }

  .value {
    display: block;
    font-size: max(0.8em, 11px);
    font-variant-numeric: tabular-nums;
    font-weight: 500;
  }

  /* While a hint shows, the best play is the one that stands out. */
  .button:has(.value) {
    border-color: var(--_line);
    background: var(--_tint);
    color: inherit;
  }

  .button:has(.best) {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .best {
    font-weight: 800;
  }

  /* An open chart adds to the game's height, and takes none from the table. */
  .base:has(.chart) .stage {
    min-height: 25.5em;
  }

  .chart {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: 0.9em 1.5em;
    width: 100%;
    margin-top: 0.75em;
    font-size: 0.8125em;
  }

  .chart p {
    width: 100%;
    color: var(--_muted);
  }

  .legend span {
    display: inline-block;
    margin: 0.15em 0.5em;
  }

  .legend b {
    display: inline-block;
    min-width: 1.5em;
  }

  table {
    flex: 1 1 19em;
    width: 19em;
    max-width: 28em;
    border-spacing: 2px;
    color: inherit;
    font: inherit;
    table-layout: fixed;
  }

  caption {
    font-weight: 800;
  }

  td,
  th {
    position: relative;
    height: 1.55em;
    padding: 0;
    font-weight: 700;
    white-space: nowrap;
    scroll-margin: 2em;
  }

  tr > :first-child {
    width: 2.9em;
  }

  td small {
    font-size: 0.7em;
  }

  .chart :is(.hit, .stand, .double, .split, .surrender) {
    border-radius: 3px;
    background: var(--_play, #f4f1e8);
    color: #1b2138;
  }

  .stand {
    --_play: #f6cd66;
  }

  .double {
    --_play: #8be0a8;
  }

  .split {
    --_play: #9ec5ff;
  }

  .surrender {
    --_play: #ffab9e;
  }

  .present th {
    border-radius: 3px;
    background: var(--_text);
    color: var(--_deep);
  }

  .chart td[aria-current] {
    z-index: 1;
    outline: 3px solid var(--_play, #fff);
    background: #1b2138;
    box-shadow: 0 0 0 5px #1b2138;
    color: #fff;
  }

  @container (max-width: 41em) {
    table:has(.present),
    .legend {
      order: -1;
    }
  }

  @media (forced-colors: active) {
    .tool:is([aria-pressed='true'], [aria-expanded='true']),
    .button:has(.best) {
      border: 3px double;
    }
  }
`;
