import { PNG } from 'pngjs';

/** A picture with one pixel for each square of this side, in its mean colour. */
export function shrink({ data, width, height }, side) {
  const small = new PNG({ width: Math.floor(width / side), height: Math.floor(height / side) });
  small.data = small.data.map((_zero, index) => {
    const square = index >> 2;
    const [left, top] = [(square % small.width) * side, Math.floor(square / small.width) * side];
    let sum = 0;
    for (let y = top; y < top + side; y++) {
      for (let x = left; x < left + side; x++) sum += data[4 * (y * width + x) + (index % 4)];
    }
    return Math.round(sum / side ** 2);
  });
  return small;
}
