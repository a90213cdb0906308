import type { Grid } from '../grid.js';
import { readDelimited } from '../text/delimited.js';
import { isAiken, isGift } from '../text/dialects.js';
import type { ReadOptions } from '../types.js';

/** Reads lines of text, wherever they were typed: a quiz in one of Moodle's formats, or a list. */
export async function readLines(text: string, options: ReadOptions): Promise<Grid> {
  if (isGift(text)) return (await import('./gift.js')).readGift(text, options);
  if (isAiken(text)) return (await import('./aiken.js')).readAiken(text);
  return readDelimited(text, options, async () => (await import('./inline.js')).readHtmlCell);
}
