import { checkOptions } from './check-options.js';
import { decode, encodingDoubts } from './formats/decode.js';
import { containerOf, zipTypeOf } from './formats/file-type.js';
import { readH5p } from './formats/h5p.js';
import { readText } from './formats/text.js';
import { readWorkbook } from './formats/xlsx/workbook.js';
import { listZip, orDamaged, unzip } from './formats/zip.js';
import type { Grid } from './grid.js';
import { checkSize } from './limits.js';
import { toDeck } from './deck/to-deck.js';
import type { Deck, DeckInput, ReadOptions } from './types.js';

/**
 * Reads a list of pairs, names or prizes into faces. What is ambiguous is in the result's `doubts`.
 * Rejects with a `DeckError` if nothing can be read.
 */
export async function readDeck(input: DeckInput, options: ReadOptions = {}): Promise<Deck> {
  checkOptions(options);
  if (typeof input !== 'string') return toDeck(readFile(await bytesOf(input), options), options);
  checkSize(input.length);
  return toDeck(readText(input, options), options);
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

function readFile(bytes: Uint8Array, options: ReadOptions): Grid {
  if (containerOf(bytes) === 'zip') {
    const names = listZip(bytes);
    const type = zipTypeOf(names, bytes);
    const archive = unzip(bytes, names);
    return orDamaged(() => (type === 'h5p' ? readH5p(archive) : readWorkbook(archive, options)));
  }
  const decoded = decode(bytes, options.encoding);
  const grid = readText(decoded.text, options);
  return {
    ...grid,
    source: { ...grid.source, encoding: decoded.encoding },
    doubts: [...encodingDoubts(decoded, grid), ...grid.doubts],
  };
}
