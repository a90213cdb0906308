import { checkOptions } from './check-options.js';
import { toDeck } from './deck/to-deck.js';
import { containerOf } from './file-type.js';
import { readText } from './formats/text.js';
import type { Grid } from './grid.js';
import { checkSize } from './limits.js';
import type { Deck, DeckInput, ReadOptions } from './types.js';

/**
 * Reads a list of pairs, questions, names or prizes. What is ambiguous is in the result's `doubts`.
 * Rejects with a `DeckError` if nothing can be read.
 */
export async function readDeck(input: DeckInput, options: ReadOptions = {}): Promise<Deck> {
  checkOptions(options);
  if (typeof input !== 'string')
    return toDeck(await readFile(await bytesOf(input), options), options);
  checkSize(input.length);
  return toDeck(await readText(input, options), options);
}

async function bytesOf(input: Exclude<DeckInput, string>): Promise<Uint8Array> {
  if (ArrayBuffer.isView(input)) {
    checkSize(input.byteLength);
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  // By its members, as a file that was dropped in another frame is no `Blob` of this one.
  const members = Object(input) as object;
  if ('byteLength' in members) return bytesOf(new Uint8Array(input as ArrayBuffer));
  if (!('arrayBuffer' in members)) throw new TypeError('readDeck takes a text, bytes or a file.');
  checkSize((input as Blob).size);
  return new Uint8Array(await (input as Blob).arrayBuffer());
}

/** Each of these readers is a download of its own, which only its kind of file needs. */
async function readFile(bytes: Uint8Array, options: ReadOptions): Promise<Grid> {
  switch (containerOf(bytes)) {
    case 'zip':
      return (await import('./formats/package.js')).readPackage(bytes, options);
    case 'old-office':
      return (await import('./formats/xls.js')).readXls(bytes, options);
    case 'text':
      return (await import('./formats/text-file.js')).readTextFile(bytes, options);
  }
}
