import { toHsl, type Rgb } from './color.js';

/** Each word, with the value below which it applies. */
const LIGHTNESS = { veryDark: 20, dark: 40, medium: 60, light: 80, veryLight: Infinity };
const SATURATION = { greyish: 32, soft: 66, vivid: Infinity };
const HUE = {
  red: 16,
  orange: 42,
  yellow: 66,
  lime: 95,
  green: 155,
  turquoise: 190,
  azure: 215,
  blue: 255,
  purple: 288,
  magenta: 318,
  pink: 346,
};
const GREY_BELOW = 10;

export interface ColorName {
  readonly lightness: keyof typeof LIGHTNESS;
  /** Absent for a grey. */
  readonly saturation?: keyof typeof SATURATION;
  readonly hue: keyof typeof HUE | 'brown' | 'olive' | 'grey';
}

const wordFor = <Word extends string>(
  value: number,
  words: Record<Word, number>,
): Word | undefined => (Object.keys(words) as Word[]).find((word) => value < words[word]);

/** The words for a colour. The rules need them, because no two circles may share a name. */
export function nameColor(color: Rgb): ColorName {
  const [degrees, saturationLevel, lightnessLevel] = toHsl(color);
  const lightness = wordFor(lightnessLevel, LIGHTNESS) ?? 'veryLight';
  if (saturationLevel < GREY_BELOW) return { lightness, hue: 'grey' };

  // Past pink the wheel comes round to red.
  let hue: ColorName['hue'] = wordFor(degrees, HUE) ?? 'red';
  if (lightnessLevel < LIGHTNESS.dark && hue === 'orange') hue = 'brown';
  if (lightnessLevel < LIGHTNESS.dark && hue === 'yellow') hue = 'olive';
  return { lightness, saturation: wordFor(saturationLevel, SATURATION), hue };
}
