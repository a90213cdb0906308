import { css } from 'lit';
import { paletteStyles } from './palette.styles.js';

/** The palette, with black or white for the words on each of its colours. */
export const inkedPaletteStyles = css`
  ${paletteStyles}

  @supports (color: oklch(from red l c calc(h + 1))) {
    .base {
      --_on-palette-1: lch(from var(--_palette-1) clamp(0, (50 - l) * 1000, 100) 0 0);
      --_on-palette-2: lch(from var(--_palette-2) clamp(0, (50 - l) * 1000, 100) 0 0);
      --_on-palette-3: lch(from var(--_palette-3) clamp(0, (50 - l) * 1000, 100) 0 0);
      --_on-palette-4: lch(from var(--_palette-4) clamp(0, (50 - l) * 1000, 100) 0 0);
      --_on-palette-5: lch(from var(--_palette-5) clamp(0, (50 - l) * 1000, 100) 0 0);
      --_on-palette-6: lch(from var(--_palette-6) clamp(0, (50 - l) * 1000, 100) 0 0);
      --_on-palette-7: lch(from var(--_palette-7) clamp(0, (50 - l) * 1000, 100) 0 0);
      --_on-palette-8: lch(from var(--_palette-8) clamp(0, (50 - l) * 1000, 100) 0 0);
    }
  }
`;
