/** Crockford's base 32. No chat restyles these, and with no L, a code's prefix can't recur in it. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const BITS_A_DIGIT = 5;

export const largest = (width: number): number => parseInt('1'.repeat(width), 2);

/** A number as a run of ones and zeros. One that doesn't fit becomes the nearest that does. */
export const toBits = (value: number, width: number): string =>
  Math.min(Math.max(Math.round(value) || 0, 0), largest(width))
    .toString(2)
    .padStart(width, '0');

export const toDigits = (bits: string): string =>
  bits.replace(/.{1,5}/g, (group) => DIGITS.charAt(parseInt(group.padEnd(BITS_A_DIGIT, '0'), 2)));

/** Gives a function that takes one number after another, each of so many bits, out of some digits. */
export function readBits(digits: string): (width: number) => number {
  const bits = digits.replace(/./g, (digit) => toBits(DIGITS.indexOf(digit), BITS_A_DIGIT));
  let place = 0;
  return (width) => {
    if (place + width > bits.length) throw new RangeError('The code ends too soon.');
    return parseInt(bits.slice(place, (place += width)), 2);
  };
}
