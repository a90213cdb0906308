import { css } from 'lit';
import { cramped } from '../../design/layouts.js';
import { sideBySide } from '../../study/view/puzzle.styles.js';
import { paletteStyles } from '../../design/palette.styles.js';

export const styles = css`
  ${paletteStyles}

  .base {
    --_game-surface: var(--fl-word-search-surface);
    --_game-text: var(--fl-word-search-text);
    --_game-accent: var(--fl-word-search-accent);
    --_own-accent: light-dark(#b3261e, #ffab9e);
    --_list-height: 6em;
  }

  .grid {
    border: var(--fl-border-width, 2px) solid var(--_text);
    background: var(--_paper);
    touch-action: none;
  }

  .cell {
    border-radius: 50%;
    outline-offset: -3px;
  }

  @media (hover: hover) {
    .cell:hover {
      background: var(--_tint);
    }
  }

  .grid svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .grid[dir='rtl'] svg {
    scale: -1 1;
  }

  [data-ink] {
    --_hue: var(--_palette-1, var(--_brand-accent, #ffc800));
    --_marker: color-mix(in srgb, var(--_hue) 36%, #0000);
  }

  [data-ink='1'] {
    --_hue: var(--_palette-2, var(--_brand-accent, #ff4f9a));
  }

  [data-ink='2'] {
    --_hue: var(--_palette-3, var(--_brand-accent, #22c55e));
  }

  [data-ink='3'] {
    --_hue: var(--_palette-4, var(--_brand-accent, #1aa7ff));
  }

  [data-ink='4'] {
    --_hue: var(--_palette-5, var(--_brand-accent, #ff7a1a));
  }

  [data-ink='revealed'] {
    --_marker: var(--_track);
  }

  [data-ink='wet'] {
    --_hue: var(--_accent);
  }

  [part~='stroke'] {
    stroke: var(--_marker);
    stroke-width: 0.76;
    stroke-linecap: round;
  }

  [part~='stroke']:not([data-ink='wet']) {
    stroke-dasharray: 1 2;
    animation: draw 320ms var(--_ease);
  }

  .clues :is(h3, .gloss) {
    display: var(--_if-roomy, none);
  }

  .clues:not([data-clues]) ul {
    display: var(--_if-roomy, flex);
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25em 0.4em;
  }

  [part~='clue'] {
    position: relative;
    max-width: 100%;
    font-size: 0.9375em;
  }

  [data-clues] [part~='clue'] {
    padding: 0.3em 0.35em;
    border-bottom: 1px dotted var(--_muted);
  }

  .word {
    padding: 0.05em 0.35em;
    border-radius: min(0.3em, var(--_radius)) min(0.55em, var(--_radius));
    background: var(--_marker);
    font-weight: 600;
  }

  .clues:not([data-clues]) [data-ink] .word {
    text-decoration: line-through 1px;
  }

  .gloss {
    --_picture: 1.6em;

    margin-inline-start: auto;
    color: var(--_muted);
    font-size: 0.875em;
  }

  ${sideBySide(css`
    .page {
      --_grid-width: 66cqi;
      --_if-roomy: block;
    }

    .clues:not([data-clues]) [part~='clue'] {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      padding-block: 0.25em;
      border-bottom: 1px dotted var(--_muted);
    }

    .word {
      min-width: 0;
    }
  `)}

  ${cramped(css`
    .page {
      --_grid-width: 58cqi;
    }
  `)}

  @media (forced-colors: active) {
    [part~='stroke'] {
      stroke: Highlight;
      opacity: 0.6;
    }

    .cell {
      color: CanvasText;
      forced-color-adjust: none;
    }
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1;
    }
  }
`;
