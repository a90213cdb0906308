import { toHsl, type Rgb } from './rules/color.js';

export type ColorFormat = 'rgb' | 'hex' | 'hsl';

export interface Channel {
  readonly name: 'red' | 'green' | 'blue' | 'hue' | 'saturation' | 'lightness';
  readonly value: number;
  readonly text: string;
}

/** What goes before, between and after the three channels. */
export const PUNCTUATION = {
  rgb: ['(', ', ', ')'],
  hex: ['#', '', ''],
  hsl: ['(', ', ', ')'],
} as const;

export function channelsOf(color: Rgb, format: ColorFormat): Channel[] {
  if (format === 'hsl') {
    const values = toHsl(color).map(Math.round);
    return (['hue', 'saturation', 'lightness'] as const).map((name, index) => {
      const value = (values[index] as number) % 360;
      return { name, value, text: name === 'hue' ? `${value}` : `${value}%` };
    });
  }
  return (['red', 'green', 'blue'] as const).map((name, index) => {
    const value = color[index] as number;
    const text = format === 'hex' ? value.toString(16).toUpperCase().padStart(2, '0') : `${value}`;
    return { name, value, text };
  });
}

export function writeColor(color: Rgb, format: ColorFormat): string {
  const [before, between, after] = PUNCTUATION[format];
  const channels = channelsOf(color, format).map(({ text }) => text);
  return before + channels.join(between) + after;
}

/** Which way a channel must go to reach the target's. Hue takes the short way round the wheel. */
export function directionTo(target: Channel, guess: Channel): 'higher' | 'lower' | 'same' {
  const gap = target.value - guess.value;
  if (gap === 0) return 'same';
  const wraps = target.name === 'hue' && Math.abs(gap) > 180;
  return gap > 0 !== wraps ? 'higher' : 'lower';
}
