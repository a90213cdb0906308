import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { shrink } from './shrink.js';

/**
 * Pictures are compared by the mean colour of each square of pixels, which antialiasing hardly
 * moves. Small squares catch a changed digit or edge, and large ones a slight change of colour.
 */
const SCALES = [
  { side: 1, threshold: 0.16 },
  { side: 8, threshold: 0.03 },
];

const haveOneSize = (first, second) =>
  first.width === second.width && first.height === second.height;

export function lookAlike(first, second) {
  return (
    haveOneSize(first, second) &&
    SCALES.every(({ side, threshold }) => {
      const [{ data, width, height }, other] = [shrink(first, side), shrink(second, side)];
      return !pixelmatch(data, other.data, null, width, height, { threshold, includeAA: true });
    })
  );
}

/** The two pictures side by side, and then their differences. */
export function contrast(stored, taken) {
  const { width, height } = taken;
  const panels = [stored, taken];
  if (haveOneSize(stored, taken)) {
    const differences = new PNG({ width, height });
    pixelmatch(stored.data, taken.data, differences.data, width, height, { threshold: 0.03 });
    panels.push(differences);
  }
  const sheet = new PNG({ width: 3 * width, height: Math.max(height, stored.height) });
  panels.forEach((panel, index) =>
    PNG.bitblt(panel, sheet, 0, 0, panel.width, panel.height, index * width, 0),
  );
  return sheet;
}
