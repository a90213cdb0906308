import { analyse } from 'chardet';
import { lineOf, type Grid } from '../grid.js';
import { atRow, DeckError, doubt, type Doubt } from '../problems.js';

/** Enough to tell an encoding by. The detector would take many seconds over 20 MB. */
const SAMPLE_BYTES = 256 * 1024;
const MAX_OTHERS = 4;

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** The next likeliest encodings, if this one was detected. */
  readonly others?: readonly string[];
}

export function decode(bytes: Uint8Array, chosen: string | undefined): Decoded {
  const [name = 'utf-8', ...others] = chosen
    ? [chosen]
    : analyse(bytes.subarray(0, SAMPLE_BYTES)).map((match) => match.name);
  const decoder = decoderFor(name);
  if (!decoder) throw new DeckError('unknown-encoding', { encoding: name });
  // Unless it streams, Node 20 reads windows-1252 as Latin-1, and so loses € and œ.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (chosen) return { text, encoding: decoder.encoding };
  const known = new Set(others.flatMap((other) => decoderFor(other)?.encoding ?? []));
  known.delete(decoder.encoding);
  return { text, encoding: decoder.encoding, others: [...known].slice(0, MAX_OTHERS) };
}

function decoderFor(name: string): TextDecoder | undefined {
  try {
    return new TextDecoder(name);
  } catch {
    return undefined;
  }
}

/** Only Unicode proves itself. In any other encoding, a letter beyond ASCII is a guess. */
export function encodingDoubts({ encoding, others }: Decoded, grid: Grid): Doubt[] {
  const suspect = !others || encoding.startsWith('utf-') ? /\ufffd/ : /[^\0-\x7f]/;
  const row = grid.rows.find((each) => suspect.test(lineOf(each)));
  if (!row) return [];
  const words = row.cells.find(({ text = '' }) => suspect.test(text))?.text ?? '';
  return [doubt('encoding', { ...atRow(row.index, words), encoding, others: others ?? [] })];
}
