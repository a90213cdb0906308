import { css } from 'lit';

export const oddsStyles = css`
  .odds {
    padding: 0.5em 0.9em;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 0 0 var(--fl-border-width, 2px) var(--_form-edge);
    text-align: start;
  }

  .odds p {
    padding-block: 0.3em;
    font-size: 0.875em;
  }

  .odds ul {
    margin: 0;
    padding: 0;
  }

  .odds li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding-block: 0.35em;
  }

  .odds li + li {
    border-top: 1px solid var(--_line);
  }

  .odds li::before {
    content: '';
    flex: 0 0 1em;
    height: 1em;
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_slice);
    box-shadow: 0 0 0 1px var(--_line);
  }

  .odds span {
    min-width: 0;
    margin-inline-end: auto;
  }

  .odds b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
`;
