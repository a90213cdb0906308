import { css } from 'lit';

/** The author's palette, in which a short one repeats. Without a palette, all of these are unset. */
export const paletteStyles = css`
  .base {
    --_palette-1: var(--fl-palette-1);
    --_palette-2: var(--fl-palette-2);
    --_palette-3: var(--fl-palette-3, var(--_palette-1));
    --_palette-4: var(--fl-palette-4, var(--_palette-2));
    --_palette-5: var(--fl-palette-5, var(--_palette-1));
    --_palette-6: var(--fl-palette-6, var(--_palette-2));
    --_palette-7: var(--fl-palette-7, var(--_palette-3));
    --_palette-8: var(--fl-palette-8, var(--_palette-4));
  }
`;

/** Black or white, whichever reads better on each colour of the palette. */
export const paletteInkStyles = css`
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
