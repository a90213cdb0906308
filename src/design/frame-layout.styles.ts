import { css } from 'lit';
import { cramped, short, sideways } from './layouts.js';

/**
 * Fits the frame to its room. `FrameFit` says in `data-fit` what decides the height: the `content`,
 * the `viewport` that stops it growing further, or a `box` that the game must fill exactly.
 * The selectors weigh nothing, so that a game's own rules win.
 */
export const frameLayoutStyles = css`
  .frame-room,
  .reserved-room {
    --_viewport: max(280px, 100svh);
    --_usual-height: min(37.5em, var(--_viewport));

    font-size: var(--fl-font-size, medium);
  }

  /* It stands in for a game that is waiting to be drawn. */
  .reserved-room {
    height: var(--fl-height, var(--_usual-height));
    max-height: 100%;
  }

  .frame-room {
    display: contents;
    /* Never painted: it tells ColorFallbacks whether the browser is darkening the page. */
    outline-color: Canvas;
  }

  /* The percentages count only where the host has a height of its own. */
  .frame-room[data-fit='box'] {
    container: frame / size;
    display: block;
    height: var(--_usual-height);
    min-height: 100%;
    max-height: 100%;
  }

  :where([data-fit='box']) > .base {
    /* Only here: in a page with no doctype, it would otherwise be the window's. */
    height: 100%;
    min-height: var(--fl-height, 280px);
    max-height: none;
    font-size: max(1em, min(100cqb / 37.5, 100cqi / 32));
  }

  :where([data-fit='box'], [data-fit='viewport']) .stage {
    min-height: 0;
    overflow: auto;
  }

  :where([data-fit='box']) .stage {
    flex-basis: 0px;
  }

  .scrolls-inside {
    min-height: 0;
    overflow: auto;
    scrollbar-color: var(--_muted) transparent;
    scrollbar-width: thin;
  }

  ${short(css`
    .base {
      gap: calc(var(--_space) * 0.4);
      padding-block: calc(var(--_space) * 0.8);
    }

    .button,
    .controls {
      min-height: 2.75em;
    }
  `)}

  ${sideways(css`
    .base {
      display: grid;
      grid-template:
        'stage header' auto
        'stage status' minmax(0, 1fr)
        'stage controls' auto
        / minmax(0, 1fr) var(--_side, clamp(12em, 33%, 18em));
      column-gap: calc(var(--_space) * 1.2);
      padding-inline: var(--_space);
    }

    .stage {
      grid-area: stage;
    }

    .header {
      flex-wrap: wrap;
      grid-area: header;
      gap: 0.25em var(--_space);
    }

    h2 {
      flex: 1 1 min-content;
      font-size: 1.15em;
    }

    .readouts {
      flex-wrap: wrap;
      justify-content: end;
      gap: 0 0.9em;
      margin-inline-start: auto;
    }

    .status {
      grid-area: status;
      min-height: 0;
    }

    .controls {
      grid-area: controls;
      gap: calc(var(--_space) * 0.5);
    }

    .controls .button {
      flex-grow: 1;
      padding-inline: 0.7em;
    }

    .summary {
      flex-direction: column;
      align-items: stretch;
      width: 100%;
    }
  `)}

  ${cramped(css`
    .base {
      gap: calc(var(--_space) * 0.3);
      padding-block: calc(var(--_space) * 0.6);
      font-size: max(0.8125em, 100cqb / 28);
    }

    .button,
    .controls {
      min-height: max(44px, 2.75em);
    }
  `)}
`;
