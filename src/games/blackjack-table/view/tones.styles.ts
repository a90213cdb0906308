import { css } from 'lit';
import { inkedPaletteStyles } from '../../../design/palette-ink.styles.js';

/**
 * Four colours that tell chips apart, and the chart's plays, each with its ink: the author's
 * palette, or tones of the accent. Without a brand they are unset.
 */
export const toneStyles = css`
  ${inkedPaletteStyles}

  .base {
    --_tone-1: var(--_palette-1, var(--_brand-accent));
    --_tone-2: var(--_palette-2, color-mix(in srgb, var(--_brand-accent) 18%, #555));
    --_tone-3: var(--_palette-3, color-mix(in srgb, var(--_brand-accent) 12%, #aaa));
    --_tone-4: var(--_palette-4, color-mix(in srgb, var(--_brand-accent) 10%, #111));
    --_on-tone-1: var(--_on-palette-1, color-mix(in srgb, var(--_tone-1) 0%, var(--_on-accent)));
    --_on-tone-2: var(--_on-palette-2, color-mix(in srgb, var(--_tone-2) 0%, #fff));
    --_on-tone-3: var(--_on-palette-3, color-mix(in srgb, var(--_tone-3) 0%, #000));
    --_on-tone-4: var(--_on-palette-4, color-mix(in srgb, var(--_tone-4) 0%, #fff));
  }
`;
