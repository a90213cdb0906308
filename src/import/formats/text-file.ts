import { chardet } from 'jschardet';
import { lineOf, type Grid } from '../grid.js';
import { atRow, DeckError, doubt } from '../problems.js';
import type { ReadOptions } from '../types.js';
import { readText } from './text.js';

/** What Windows and the web save text in. `TextDecoder` knows several by other names than the detector. */
const ENCODINGS = new Map([
  ['ascii', 'utf-8'],
  ['utf-8', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16', 'utf-16'],
  ['utf-32', 'utf-32'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ...[0, 1, 2, 3, 4, 5, 6, 7].map((page) => [`cp125${page}`, `windows-125${page}`] as const),
  ['cp874', 'windows-874'],
  ['cp932', 'shift_jis'],
  ['cp949', 'euc-kr'],
  ['gb18030', 'gb18030'],
  ['big5hkscs', 'big5'],
]);
const DETECTION = {
  includeEncodings: [...ENCODINGS.keys()],
  compatNames: false,
  ignoreThreshold: true,
};

export async function readTextFile(bytes: Uint8Array, options: ReadOptions): Promise<Grid> {
  const [likeliest, ...others] = options.encoding
    ? [options.encoding]
    : chardet
        .detectAll(bytes, DETECTION)
        .flatMap(({ encoding }) => ENCODINGS.get(`${encoding}`) ?? []);
  // The detector has one name for UTF-16 in either order of bytes.
  const decoder = decoderFor(likeliest === 'utf-16' && bytes[0] === 0xfe ? 'utf-16be' : likeliest);
  const { encoding } = decoder;
  // Unless it streams, Node 20 reads windows-1252 as Latin-1, and so loses € and œ.
  const grid = await readText(decoder.decode(bytes, { stream: true }) + decoder.decode(), options);

  // Only Unicode proves itself. In any other encoding, a letter beyond ASCII is a guess.
  const suspect = options.encoding || encoding.startsWith('utf-') ? /\ufffd/ : /\P{ASCII}/u;
  const row = grid.rows.find((each) => suspect.test(lineOf(each)));
  const words = row?.cells.find(({ text = '' }) => suspect.test(text))?.text ?? '';
  const doubts = row ? [doubt('encoding', { ...atRow(row.index, words), encoding, others })] : [];
  return { ...grid, source: { ...grid.source, encoding }, doubts: [...doubts, ...grid.doubts] };
}

function decoderFor(encoding = 'utf-8'): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new DeckError('unknown-encoding', { encoding });
  }
}
