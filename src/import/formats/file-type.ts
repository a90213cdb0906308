import { DeckError } from '../problems.js';

/** How files that aren't text begin, with each byte as a character. */
const SIGNATURES = [
  ['old-excel', ['\xd0\xcf\x11\xe0']],
  ['pdf', ['%PDF-']],
  ['picture', ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*', '<svg']],
  ['document', ['{\\rtf']],
  ['archive', ['\x1f\x8b', 'Rar!\x1a', '7z\xbc\xaf']],
] as const;
/** WebP, HEIC and AVIF, which name themselves a few bytes in. */
const BOXED_PICTURE = /^(RIFF.{4}WEBP|\0.{3}ftyp(hei[cx]|mif1|avif))/s;

/** A file that marks each kind of zip that can't be read. */
const FOREIGN_ZIPS = [
  ['document', /^(word|ppt)\//],
  ['anki-package', /^collection\.anki2/],
  ['other-spreadsheet', /^(content\.xml|xl\/workbook\.bin|Index\/Document\.iwa)$/],
] as const;

/** Tells a zip from text, and refuses by name the other files that people try. */
export function containerOf(bytes: Uint8Array): 'zip' | 'text' {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  for (const [code, signatures] of SIGNATURES) {
    if (signatures.some((signature) => start.startsWith(signature))) throw new DeckError(code, {});
  }
  if (BOXED_PICTURE.test(start)) throw new DeckError('picture', {});
  return ['PK\x03\x04', 'PK\x05\x06'].some((zip) => start.startsWith(zip)) ? 'zip' : 'text';
}

export function zipTypeOf(names: readonly string[], bytes: Uint8Array): 'xlsx' | 'h5p' {
  if (names.includes('h5p.json')) return 'h5p';
  // An OpenDocument file spells out its type, unpacked, in its first bytes.
  const isText = String.fromCharCode(...bytes.subarray(0, 100)).includes('opendocument.text');
  if (isText) throw new DeckError('document', {});
  for (const [code, mark] of FOREIGN_ZIPS) {
    if (names.some((name) => mark.test(name))) throw new DeckError(code, {});
  }
  if (names.some((name) => name.startsWith('xl/'))) return 'xlsx';
  throw new DeckError('archive', {});
}
