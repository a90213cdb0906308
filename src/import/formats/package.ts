import type { Grid } from '../grid.js';
import { DeckError, orDamaged } from '../problems.js';
import type { ReadOptions } from '../types.js';
import { toArchive, type Archive } from './archive.js';
import { listZip, unzip } from './zip.js';

type Reader = (archive: Archive, options: ReadOptions) => Grid | Promise<Grid>;

/** A file that marks each kind of zip that can't be read. */
const FOREIGN = [
  ['document', /^ppt\//],
  ['anki-package', /^collection\.anki2/],
  ['other-spreadsheet', /^(xl\/workbook\.bin|index\/document\.iwa)$/],
] as const;

/** Reads one of the formats that are a zip of files. */
export async function readPackage(bytes: Uint8Array, options: ReadOptions): Promise<Grid> {
  const names = await orDamaged(() => listZip(bytes));
  const read = await readerFor(names);
  return orDamaged(() => read(toArchive(unzip(bytes, names)), options));
}

async function readerFor(names: readonly string[]): Promise<Reader> {
  const has = (mark: RegExp): boolean => names.some((name) => mark.test(name));
  if (has(/^h5p\.json$/)) return (await import('./h5p.js')).readH5p;
  if (has(/^content\.xml$/)) return (await import('./open-document.js')).readOpenDocument;
  if (has(/^word\/.*\.xml$/)) return (await import('./docx.js')).readDocx;
  for (const [code, mark] of FOREIGN) if (has(mark)) throw new DeckError(code, {});
  if (has(/^(xl\/|_rels\/\.rels$)/)) return (await import('./xlsx/workbook.js')).readWorkbook;
  throw new DeckError('archive', {});
}
