import { css, unsafeCSS, type CSSResult } from 'lit';

/** For a sheet that has the list beside the grid, and not under it. */
export const sideBySide = (rules: CSSResult): CSSResult =>
  unsafeCSS(`@container sheet (aspect-ratio > 1.15){${rules.cssText}}`);

/** A newspaper's puzzle page. Within the grid, an `em` is the side of a cell. */
export const puzzleStyles = css`
  .base {
    --_own-surface: light-dark(#f7f3ea, #1b1a18);
    --_own-text: light-dark(#1a1814, #f2eee4);
    --_own-paper: light-dark(#fefdfc, #363534);
    --_ending-ground: var(--_surface);
    --_ending-edge: inset 0 0 0 var(--fl-border-width, 2px) var(--_text);
  }

  /* The masthead's rule, thick over thin, fills as the list is played. */
  .progress {
    height: 0.5em;
    border-top: 3px solid var(--_text);
    border-bottom: 1px solid var(--_text);
    border-radius: 0;
    background: none;
  }

  .status {
    min-height: 2.6em;
    font-size: 0.875em;
  }

  /* Measuring it would lay every cell out at no size, and then again, at each change of text. */
  .stage {
    flex-basis: 0px;
    grid-template-rows: auto minmax(0, 1fr);
    min-height: 0;
  }

  .sheet {
    container: sheet / size;
  }

  .page {
    --_grid-width: 100cqi;
    --_grid-height: 100cqb - var(--_list-height);

    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.6em;
    height: 100%;
  }

  .grid {
    position: relative;
    flex: none;
    font-size: min(
      (var(--_grid-width) - 4px) / var(--_columns),
      (var(--_grid-height) - 4px) / var(--_rows),
      3.5em
    );
    line-height: 1;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }

  .row {
    display: flex;
  }

  .cell {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: 1em;
    height: 1em;
    white-space: nowrap;
  }

  .cell b {
    font-size: 0.58em;
    font-weight: 600;
  }

  .clues {
    position: relative;
    flex: 1 1 0;
    align-self: stretch;
    min-width: 0;
    outline-offset: -3px;
    text-align: start;
  }

  .clues h3 {
    margin: 0;
    padding: 0.2em 0.4em;
    border-bottom: 1px solid var(--_text);
    font-size: 0.8125em;
    font-weight: 800;
    text-transform: uppercase;
  }

  .clues :is(ol, ul) {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  /* A clue is running text, with its picture before it. */
  .clues :is(.face, .caption) {
    display: inline;
  }

  .clues .caption > * {
    font-size: 1em;
    font-weight: inherit;
    line-height: inherit;
  }

  .clues .caption > .brief {
    font-size: 1.35em;
    line-height: 1;
    vertical-align: middle;
  }

  .clues .pictured .caption {
    position: static;
  }

  .clues .face :is(img, .speaker) {
    width: auto;
    max-width: 70%;
    height: var(--_picture, 2.5em);
    vertical-align: middle;
  }

  .clues .listen {
    position: relative;
    z-index: 1;
    display: inline-grid;
    min-width: 44px;
    min-height: 44px;
    vertical-align: middle;
  }

  .lengths {
    color: var(--_muted);
    font-size: 0.875em;
    white-space: nowrap;
  }

  @media (forced-colors: active) {
    .progress {
      border-color: CanvasText;
    }
  }

  ${sideBySide(css`
    .page {
      --_grid-width: 62cqi;
      --_grid-height: 100cqb;

      flex-direction: row;
      align-items: start;
      gap: 3cqi;
    }
  `)}
`;
