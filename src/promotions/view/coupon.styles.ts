import { css } from 'lit';

/** Goes with `CouponView`. A ticket is paper in any theme, with the game's colour on its edge. */
export const couponStyles = css`
  .coupons {
    display: grid;
    align-content: start;
    gap: 0.4em;
    max-height: 100%;
  }

  .coupon {
    --_focus: #1c1b1f;

    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2em 0.5em;
    padding: 0.6em 0.75em;
    border: var(--fl-border-width, 0.2em) solid var(--_form-edge, var(--_accent));
    border-radius: var(--_radius);
    outline: 2px dashed #1c1b1f38;
    outline-offset: -0.5em;
    background: #fffdf7;
    box-shadow: var(--fl-shadow);
    color: #1c1b1f;
    color-scheme: only light;
    animation: issue 0.45s var(--_ease);
  }

  .coupon-code {
    flex: 1 1 8em;
    max-width: 100%;
  }

  .coupon-code > * {
    display: block;
  }

  .coupon-code span,
  .coupon-note {
    font-size: 0.75em;
    font-weight: 600;
    opacity: 0.8;
  }

  .coupon-note {
    flex-basis: 100%;
    text-wrap: balance;
  }

  /* With 0 unlike O, and as large as fits beside the button. Wider letters send the button below. */
  .coupon-code b {
    font-family: var(--fl-font-family, ui-monospace, Menlo, Consolas, monospace);
    font-size: clamp(1.125em, (100cqi - 7.75em) * 1.6 / var(--_length), 2em);
    font-variant-numeric: slashed-zero;
    line-height: 1.15;
    -webkit-user-select: all;
    user-select: all;
  }

  .coupon .button {
    width: 7em;
    min-height: 2.75em;
    padding: 0.1em 0.4em;
    border-color: transparent;
    border-radius: calc(var(--_radius) * 0.7);
    background: #1c1b1f;
    color: #fff;
  }

  a.button {
    display: grid;
    place-content: center;
    text-decoration: none;
  }

  a.button:not(.primary) {
    border: var(--fl-border-width, 2px) solid var(--_accent);
    background: var(--_surface);
    color: inherit;
  }

  .wallet summary {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 2.75em;
    padding-inline: 0.65em;
    border: var(--fl-border-width, 1px) solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    font-weight: 700;
    white-space: nowrap;
    cursor: pointer;
  }

  .wallet[open] summary {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .wallet svg {
    width: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .wallet-sheet {
    position: absolute;
    inset-inline-end: var(--_space);
    z-index: 6;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    width: min(24em, 100% - 2 * var(--_space));
    max-height: calc(100% - 6em);
    margin-top: 0.4em;
    padding: 0.6em;
    border-radius: var(--_radius);
    background: var(--_surface);
    outline: var(--fl-border-width, 1px) solid var(--_line);
    box-shadow: var(--fl-shadow, 0 0.5em 2em #0006);
    font-weight: 700;
  }

  @keyframes issue {
    from {
      opacity: 0;
      transform: scale(0.85);
    }
  }
`;
