/** Black reads better than white on anything lighter than this relative luminance. */
const MIDDLE_GREY = 0.184;

/** Black or white, whichever reads better on a CSS colour. */
export const inkOn = (color: string): string => (luminance(color) > MIDDLE_GREY ? '#000' : '#fff');

/** Painting a pixel reads a colour in any notation that the browser knows. */
function luminance(color: string): number {
  const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  const linear = (channel: number): number => ((channel / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
