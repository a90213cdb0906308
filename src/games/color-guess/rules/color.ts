export type Rgb = readonly [red: number, green: number, blue: number];
type Triple = readonly [number, number, number];

/** Hue in degrees; saturation and lightness in percent. */
export function toHsl([red, green, blue]: Rgb): Triple {
  const max = Math.max(red, green, blue);
  const min = Math.min(red, green, blue);
  const chroma = max - min;
  const lightness = (max + min) / 5.1;
  if (chroma === 0) return [0, 0, lightness];
  let sector = (red - green) / chroma + 4;
  if (max === red) sector = (green - blue) / chroma + 6;
  else if (max === green) sector = (blue - red) / chroma + 2;
  return [(sector * 60) % 360, (100 * chroma) / (255 - Math.abs(max + min - 255)), lightness];
}

/** Newton's method, because engines round `Math.cbrt` differently. */
function cubeRoot(value: number): number {
  let root = 1;
  for (let step = 0; step < 12; step++) root = (2 * root + value / (root * root)) / 3;
  return root;
}

/** The sRGB curve as a cubic, within 0.002 of it, because engines round `Math.pow` differently. */
function toLinear(channel: number): number {
  const value = channel / 255;
  return value * (0.0125 + value * (0.6822 + value * 0.3053));
}

/** Björn Ottosson's Oklab space, where equal distances look about equally different. */
export function toOklab(color: Rgb): Triple {
  const [red, green, blue] = color.map(toLinear) as unknown as Triple;
  const long = cubeRoot(0.4122 * red + 0.5363 * green + 0.0514 * blue);
  const medium = cubeRoot(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = cubeRoot(0.0883 * red + 0.2817 * green + 0.63 * blue);
  return [
    0.2105 * long + 0.7936 * medium - 0.0041 * short,
    1.978 * long - 2.4286 * medium + 0.4506 * short,
    0.0259 * long + 0.7828 * medium - 0.8087 * short,
  ];
}

/** Whether two Oklab points lie within a distance of each other. */
export function isWithin(distance: number, a: Triple, b: Triple): boolean {
  const [x, y, z] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
  return x * x + y * y + z * z < distance * distance;
}
