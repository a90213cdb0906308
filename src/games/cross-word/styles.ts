import { css } from 'lit';
import { cramped, sideways } from '../../design/layouts.js';
import { sideBySide } from '../../study/view/puzzle.styles.js';

export const styles = css`
  .base {
    --_game-surface: var(--fl-crossword-surface);
    --_game-text: var(--fl-crossword-text);
    --_game-accent: var(--fl-crossword-accent);
    --_own-accent: light-dark(#1d4fa3, #9cc2ff);
    --_wash: color-mix(in srgb, var(--_accent) 20%, var(--_paper));
    --_brand-on-pen: color-mix(in srgb, var(--_brand-accent) 0%, var(--_on-accent));
    --_list-height: 7.5em;
    --_wrong: var(--fl-wrong, #e5323f);
  }

  /* A printer's screen of dots stands for the black squares, of which there are too many to ink. */
  .grid {
    border: var(--fl-border-width, 2px) solid var(--_text);
    background: radial-gradient(var(--_line) 30%, #0000 36%) 0 0 / 0.2em 0.2em;
    cursor: default;
  }

  [part~='cell'] {
    background: var(--_paper);
    cursor: pointer;
  }

  /* Neighbours draw the line between them in the very same place. */
  [part~='cell']::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset: -1px 0 0 -1px;
    border: 1px solid var(--_text);
  }

  [data-number]::before {
    content: attr(data-number);
    position: absolute;
    top: 1px;
    inset-inline-start: 2px;
    font-size: max(0.27em, min(0.36em, 8px));
    font-weight: 600;
  }

  .grid .cell b {
    translate: 0 0.1em;
  }

  [part~='cell-right'] {
    color: color-mix(in srgb, var(--_accent) 75%, var(--_text));
  }

  [part~='cell-revealed'] b {
    font-style: italic;
    font-weight: 400;
  }

  [part~='cell-word'] {
    background: var(--_wash);
  }

  [part~='cell-current'],
  .pressed {
    background: var(--_brand-accent, #ffd84a);
    color: var(--_brand-on-pen, #1a1814);
  }

  /* A stroke through the cell, so that a mistake doesn't rest on colour. */
  [part~='cell-wrong']::after {
    background: linear-gradient(
      to top left,
      #0000 calc(50% - 1.5px),
      var(--_wrong) calc(50% - 1px) calc(50% + 1px),
      #0000 calc(50% + 1.5px)
    );
    forced-color-adjust: none;
  }

  [data-phase='over'] .grid [part~='cell'] b {
    animation: ripple 420ms calc(var(--_turn) * 35ms) var(--_ease);
  }

  .clues ol + h3 {
    margin-top: 0.8em;
  }

  [part~='clue'] {
    position: relative;
    display: grid;
    grid-template-columns: 1.5em minmax(0, 1fr);
    align-items: baseline;
    gap: 0.3em 0.2em;
    padding: 0.35em 0.4em;
    font-size: 0.9375em;
  }

  [part~='clue'] > :not(.number, input) {
    grid-column: 2;
  }

  [part~='clue']:not([data-status='open'], [part~='clue-current']) {
    color: var(--_muted);
  }

  [part~='clue']:not([data-status='open']) .number {
    text-decoration: line-through;
  }

  [part~='clue-current'] {
    --_picture: 3.5em;

    padding-bottom: 0.5em;
    background: var(--_wash);
  }

  [part~='clue-current'] .lengths {
    color: inherit;
  }

  @media (hover: hover) {
    [part~='clue']:not([part~='clue-current']):hover {
      background: var(--_tint);
    }
  }

  .note {
    font-size: 0.875em;
    font-style: italic;
  }

  /* The field lies over its clue. Its letters are seen in the cells. */
  .clues input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    /* An iPhone zooms in on a smaller field. */
    font-size: 16px;
    opacity: 0;
    cursor: pointer;
  }

  [part~='clue']:focus-within {
    outline: 2px solid var(--_focus);
    outline-offset: -2px;
  }

  .boxes {
    container-type: inline-size;
    isolation: isolate;
  }

  .boxes .row {
    font-size: min(100cqi / var(--_length), 1.9em);
    line-height: 1;
  }

  [data-apart] {
    margin-inline-start: 0.33em;
  }

  .tools {
    display: contents;
  }

  /* A long alphabet scrolls, with the next row showing. */
  .alphabet {
    max-height: 4.6em;
  }

  .letters button {
    outline-offset: -3px;
  }

  ${sideBySide(css`
    .page {
      --_grid-width: 58cqi;
    }
  `)}

  ${sideways(css`
    .alphabet {
      max-height: 7.7em;
    }
  `)}

  ${cramped(css`
    .page {
      --_grid-width: 36cqi;
    }

    .alphabet {
      max-height: 44px;
    }
  `)}

  @media (forced-colors: active) {
    .cell:not([part]) {
      background: GrayText;
    }

    [part~='cell-word']::after,
    [part~='cell-current']::after {
      border: 2px solid Highlight;
    }

    [part~='cell-current']::after {
      border-width: 4px;
    }
  }

  @keyframes ripple {
    40% {
      scale: 1.45;
    }
  }
`;
