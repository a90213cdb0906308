import { css } from 'lit';

export const styles = css`
  .hand-in {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: inherit;
    width: min(100%, 26.5em);
    margin-inline: max(0px, (100% - 26.5em) / 2);
  }

  .hand-in > .button {
    flex: 1 1 auto;
    padding-inline: 0.8em;
  }

  .hand-in > .button:not(.primary) {
    background: linear-gradient(var(--_tint) 0 0) var(--_surface);
  }

  .hand-in label {
    position: relative;
    flex: 4 1 9em;
    min-width: 0;
  }

  .hand-in label span {
    position: absolute;
    inset: 0.3em 1.1em auto;
    color: var(--_muted);
    font-size: 0.75em;
    font-weight: 600;
    text-align: start;
    white-space: nowrap;
    pointer-events: none;
  }

  .hand-in input {
    width: 100%;
    height: 100%;
    min-height: 3em;
    padding: 1em 0.7em 0;
    border: var(--fl-border-width, 2px) solid var(--_muted);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: inherit;
    font: inherit;
    /* An iPhone zooms in on a smaller field. */
    font-size: max(16px, 1em);
    font-weight: 700;
  }

  @supports selector(:has(a)) {
    .hand-in label:has([aria-invalid]) span {
      color: inherit;
      font-weight: 800;
    }
  }

  .receipt {
    display: grid;
    gap: var(--_gap);
    width: min(100%, 26em);
    margin: auto;
  }

  .receipt-slip {
    display: grid;
    gap: 0.5em;
    padding: 0.7em 1em 1em;
    border: 2px dashed var(--_muted);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .receipt-name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 1em;
    text-align: start;
  }

  .receipt-name b {
    min-width: 0;
    font-size: 1.15em;
  }

  .receipt-name button {
    min-height: max(44px, 2.75em);
    text-decoration: underline;
  }

  .receipt code {
    font: 0.875em / 1.5 var(--fl-font-family, ui-monospace, monospace);
    letter-spacing: 0.04em;
    text-align: start;
    word-break: break-all;
    -webkit-user-select: all;
    user-select: all;
    font-variant-numeric: slashed-zero;
  }
`;
