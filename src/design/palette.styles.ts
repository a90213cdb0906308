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
