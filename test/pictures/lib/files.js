import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';

/** Rounding each channel to a multiple of this takes out the gradients' noise, and many bytes. */
const LEVEL = 4;

export const pictureFile = (tag, name) => `test/pictures/${tag}/${name}.png`;

export const readPicture = (file) =>
  existsSync(file) ? PNG.sync.read(readFileSync(file)) : undefined;

export function writePicture(file, { width, height, data }) {
  const rounded = data.map((value) => Math.min(Math.round(value / LEVEL) * LEVEL, 255));
  const options = { colorType: 2, filterType: 0, deflateStrategy: 0 };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, PNG.sync.write({ width, height, data: rounded }, options));
}
