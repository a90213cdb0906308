import { css } from 'lit';

/**
 * Goes with `flip()`. The card fills its parent; `--_turn` is how long a turn takes.
 * The class `turning` turns a card up before its markup says so.
 */
export const flipStyles = css`
  .flip {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    border-radius: inherit;
  }

  /* Each side turns by itself, so a side that shows has no transform at rest and stays sharp. */
  .flip > * {
    display: grid;
    grid-area: 1 / 1;
    grid-template: inherit;
    border-radius: inherit;
    backface-visibility: hidden;
    transition: transform var(--_turn, 450ms) cubic-bezier(0.3, 0.4, 0.3, 1.15);
  }

  .flip:not(.turning) > .front[inert] {
    transform: perspective(var(--_perspective, 18em)) rotateY(-180deg);
  }

  .flip > .back[inert],
  .turning > .back {
    transform: perspective(var(--_perspective, 18em)) rotateY(180deg);
  }

  /* Anything 3D is a layer of its own, which a table of face-down cards can do without. */
  .flip:not(.turning) > .front:empty {
    display: contents;
    /* With no box, what is left of a turn would run on the main thread. */
    transition: none;
  }

  .flip:not(.turning) > .front:empty + .back {
    backface-visibility: visible;
  }
`;
