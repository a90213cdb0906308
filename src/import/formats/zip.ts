import { Unzip, UnzipInflate, unzipSync, ZipPassThrough } from 'fflate';
import { checkSize } from '../limits.js';
import { DeckError } from '../problems.js';

/** Deflate packs about a thousand to one at most, so a piece can't overshoot the limit by much. */
const PIECE_BYTES = 4096;
const DIRECTORY_ENTRY = 0x02014b50;
const CHECKSUM_OFFSET = 16;

/** Some programs write a name with backslashes, or in another case than its links have. */
export const keyOf = (name: string): string =>
  name.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();

/** The names in a zip's directory, in lower case. Nothing is unpacked. */
export function listZip(bytes: Uint8Array): string[] {
  const names: string[] = [];
  unzipSync(bytes, {
    filter({ name }) {
      // A damaged directory may claim billions of entries, each of which is then nameless.
      if (!name) throw new DeckError('damaged', {});
      names.push(keyOf(name));
      return false;
    },
  });
  return names;
}

/** Unpacks piece by piece, and counts what comes out: the sizes that a zip declares may be false. */
export function unzip(bytes: Uint8Array, names: readonly string[]): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const checksums = declaredChecksums(bytes);
  let total = 0;
  const reader = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      total += piece.length;
      checkSize(total);
      pieces.push(piece);
      if (!isLast) return;
      const content = join(pieces);
      if (checksums.has(checksumOf(content))) files.set(keyOf(file.name), content);
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    reader.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  }
  if (!names.every((name) => name.endsWith('/') || files.has(name))) {
    throw new DeckError('damaged', {});
  }
  return files;
}

function join(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** fflate checks no checksum, and a changed byte may still unpack, to another letter. */
function declaredChecksums(bytes: Uint8Array): Set<number> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const checksums = new Set<number>();
  for (let at = 0; at + CHECKSUM_OFFSET + 4 <= bytes.length; at++) {
    if (view.getUint32(at, true) !== DIRECTORY_ENTRY) continue;
    checksums.add(view.getInt32(at + CHECKSUM_OFFSET, true));
  }
  return checksums;
}

function checksumOf(content: Uint8Array): number {
  const entry = new ZipPassThrough('');
  entry.ondata = () => undefined;
  entry.push(content, true);
  return entry.crc;
}
