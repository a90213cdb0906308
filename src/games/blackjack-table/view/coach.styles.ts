import { css } from 'lit';
import { short } from '../../../design/layouts.js';

/** The coach on the felt: its buttons, its note and the values of a hint. */
export const coachStyles = css`
  .base {
    --_good: var(--fl-right, #8be0a8);
    --_bad: var(--fl-wrong, #ffab9e);
    --_on-mark: #1b1d26;
  }

  .tool {
    position: absolute;
    inset-inline-start: 0.4em;
    top: 0.5em;
    z-index: 1;
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: max(46px, 4.2em);
    height: max(48px, 4.35em);
    padding: 0 0.3em;
    border: var(--fl-border-width, 1px) solid var(--_line);
    border-radius: calc(var(--_radius) * 0.9);
    background: var(--_deep);
    font-size: 0.6875em;
    font-weight: 700;
  }

  .tool + .tool {
    inset-inline: auto 0.4em;
  }

  .tool svg {
    width: 2em;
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

  .tool ~ :is(.dealer, .showpiece) {
    margin-inline: 2.5em;
  }

  .tool ~ .shoe {
    inset-inline: auto 14%;
  }

  /* A note has its room before it comes, so that no card moves. */
  .tool ~ .dealer ~ .band {
    min-height: 5.25em;
  }

  .note[part='coach'] {
    display: grid;
    gap: 0;
    max-width: 38em;
    padding: 0.25em 0.6em;
    line-height: 1.2;
  }

  .reason {
    font-size: max(12px, 0.875em);
    text-wrap: balance;
  }

  .note small {
    color: var(--_muted);
    font-size: max(11px, 0.75em);
  }

  .right > b::before,
  .wrong > b::before {
    content: '✓';
    content: '✓' / '';
    display: inline-block;
    width: 1.2em;
    margin-inline-end: 0.4em;
    border-radius: 50%;
    background: var(--_good);
    color: var(--_on-right, var(--_on-mark));
    line-height: 1.2;
    text-align: center;
  }

  .wrong > b::before {
    content: '!';
    content: '!' / '';
    background: var(--_bad);
    color: var(--_on-wrong, var(--_on-mark));
  }

  .value {
    display: block;
    font-size: max(0.8em, 11px);
    font-variant-numeric: tabular-nums;
    font-weight: 500;
  }

  .primary .value {
    font-weight: 800;
  }

  ${short(css`
    .tool ~ .dealer ~ .band {
      min-height: 3.75em;
    }

    /* That is room enough for the rules, on which the best play depends. */
    .tool ~ .dealer ~ .band .print {
      display: block;
      width: min(100%, 19em);
      margin-bottom: 0;
    }

    .tool ~ .dealer ~ .band .print text {
      display: inline;
    }

    /* The review has the cost too. */
    .note small {
      display: none;
    }

    .note[part='coach'] {
      font-size: max(12px, 0.8125em);
    }
  `)}

  @media (forced-colors: active) {
    .tool:is([aria-pressed='true'], [aria-expanded='true']),
    [part~='advised'] {
      border: 3px double;
    }
  }
`;
