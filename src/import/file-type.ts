import { DeckError } from './problems.js';

/** How files that aren't text begin, with each byte as a character. */
const SIGNATURES = [
  ['pdf', ['%PDF-']],
  ['picture', ['\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*', '<svg']],
  ['document', ['{\\rtf']],
  ['archive', ['\x1f\x8b', 'Rar!\x1a', '7z\xbc\xaf']],
] as const;
/** WebP, HEIC and AVIF, which name themselves a few bytes in. */
const BOXED_PICTURE = /^(RIFF.{4}WEBP|\0.{3}ftyp(hei[cx]|mif1|avif))/s;

/** Tells what holds a file's list, and refuses by name the other files that people try. */
export function containerOf(bytes: Uint8Array): 'zip' | 'old-office' | 'text' {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  for (const [code, signatures] of SIGNATURES) {
    if (signatures.some((signature) => start.startsWith(signature))) throw new DeckError(code, {});
  }
  if (BOXED_PICTURE.test(start)) throw new DeckError('picture', {});
  if (start.startsWith('\xd0\xcf\x11\xe0')) return 'old-office';
  return ['PK\x03\x04', 'PK\x05\x06'].some((zip) => start.startsWith(zip)) ? 'zip' : 'text';
}
