import { css } from 'lit';

/** A modal lies over the whole page, so it fits the viewport and not the game's box. */
export const topupStyles = css`
  dialog {
    width: min(24em, 100vw - 1em);
    max-width: none;
    max-height: calc(100% - 1em);
    padding: 1.25em;
    border: var(--fl-border-width, 2px) solid var(--_lights);
    border-radius: calc(var(--_radius) * 1.5);
    background: var(--_surface);
    box-shadow: var(--fl-shadow, 0 1em 4em #000a);
    color: inherit;
  }

  dialog[open] {
    display: grid;
    gap: var(--_space);
    animation: appear var(--_duration) var(--_ease);
  }

  ::backdrop {
    background: #08090db3;
  }

  dialog h2 {
    font-size: 1.4em;
    text-align: center;
  }

  #simulation,
  .pix p {
    color: var(--_muted);
    font-size: 0.875em;
  }

  .pix {
    display: grid;
    gap: 0.75em;
    padding: var(--_space);
    border: 2px dashed var(--_line);
    border-radius: var(--_radius);
  }

  code {
    font: 700 0.9em var(--fl-font-family, ui-monospace, monospace);
  }

  .amounts {
    display: grid;
    grid: auto / auto-flow minmax(0, 1fr);
    gap: 0.5em;
  }

  .amounts .button {
    min-height: 4.5em;
    padding: 0;
    font-size: 0.8125em;
    /* Puts the amount and the word on lines of their own. */
    word-spacing: 9em;
  }

  .amounts .button::first-line {
    font-size: 1.5em;
  }

  @media (max-height: 32em) {
    dialog[open] {
      gap: calc(var(--_space) * 0.5);
      padding: 0.6em 1em;
    }

    .pix {
      gap: 0.6em;
      padding: 0.4em 0.6em 0.6em;
    }
  }

  @media (max-height: 32em) and (min-width: 32em) {
    dialog[open] {
      grid-template-columns: 1fr 1fr;
      align-items: center;
      column-gap: 1em;
      width: min(38em, 100vw - 1em);
    }

    dialog h2,
    #simulation {
      grid-column: 1 / -1;
    }

    .pix {
      grid-row: span 3;
      align-content: space-between;
      align-self: stretch;
    }
  }
`;
