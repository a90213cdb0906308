import type { Brand } from '../stories/lib/brand.js';

/** Places to start from in the Brand panel. */
export const SAMPLE_BRANDS: Record<string, Brand> = {
  Strict: {
    '--fl-surface': '#111111',
    '--fl-accent': '#ffd400',
    '--fl-right': '#ffd400',
    '--fl-wrong': '#ffffff',
    '--fl-font-family': 'ui-monospace, monospace',
    '--fl-radius': '0em',
    '--fl-border-width': '2px',
    '--fl-shadow': 'none',
    '--fl-scenery': 'none',
  },
  Gallery: {
    '--fl-surface': '#f6f1e7',
    '--fl-text': '#22302a',
    '--fl-accent': '#1f5c45',
    '--fl-heading-font-family': 'Georgia, serif',
    '--fl-radius': '0.25em',
    '--fl-shadow': 'none',
  },
  Poster: {
    '--fl-surface': '#ffe14d',
    '--fl-text': '#000000',
    '--fl-accent': '#2438e0',
    '--fl-line': '#000000',
    '--fl-radius': '1.25em',
    '--fl-border-width': '3px',
    '--fl-shadow': '0.25em 0.25em 0 #000',
  },
};
