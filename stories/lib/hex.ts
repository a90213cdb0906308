const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

function paint(color: string): number[] {
  if (!pixel) return [];
  pixel.reset();
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  return [...pixel.getImageData(0, 0, 1, 1).data];
}

/** A CSS colour as `#rrggbb`, with two more digits if it is translucent. */
export function hexOf(color: string): string {
  // A canvas rounds the channels of a translucent colour.
  const bytes = [...paint(`rgb(from ${color} r g b / 1)`).slice(0, 3), ...paint(color).slice(3)];
  const digits = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return `#${digits.replace(/ff$/, '')}`;
}
