import { css } from 'lit';

export const formResultStyles = css`
  .submitted {
    flex: none;
    flex-wrap: nowrap;
    grid-column: 1 / -1;
    justify-content: space-between;
    margin-top: 0.2em;
    padding: 0.3em;
    padding-inline-start: 0.8em;
    border: var(--fl-border-width, 1px) solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: 0.9375em;
    text-align: start;
  }

  .submitted .button {
    min-width: min-content;
  }
`;
