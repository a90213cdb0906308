/** The least contrast that WCAG 2 asks of text, and of a control, against its background. */
export const LEAST_CONTRAST = { text: 4.5, accent: 3 };

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) => {
    const channel = parseInt(hex.slice(start, start + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast ratio of two `#rrggbb` colours, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** Black or white, whichever reads better on a `#rrggbb` colour. */
export const inkFor = (surface: string): string =>
  contrast(surface, '#000000') > contrast(surface, '#ffffff') ? '#000000' : '#ffffff';
