import type { Known } from '../content/table/layout.js';
import type { Cell, TableRow } from '../content/table/rows.js';
import { atRow, doubt, type Doubt } from './problems.js';
import type { Deck, SkippedRow } from './types.js';

const IMAGE_FILE = /^data:image\/|\.(a?png|jpe?g|gif|webp|avif|svg|bmp)([?#]\S*)?$/i;
const AUDIO_FILE = /^data:audio\/|\.(mp3|wav|og[ag]|opus|m4a|aac|flac|webm)([?#]\S*)?$/i;

export interface GridCell extends Cell {
  /** The name that a packed picture or sound had. */
  readonly file?: string;
  /** A spreadsheet's number, of which `text` is only the look. */
  readonly number?: number;
  readonly isBold?: boolean;
}

export interface GridRow extends Pick<TableRow, 'index' | 'kind'> {
  readonly cells: readonly GridCell[];
  /** Set where the format itself rules the row out. */
  readonly skip?: SkippedRow['reason'];
}

/** What every format is read into, before anything is known of what its cells mean. */
export interface Grid {
  readonly source: Pick<
    Deck,
    'format' | 'sheet' | 'sheets' | 'encoding' | 'separator' | 'rowSeparator'
  >;
  /** Each at its `index`. */
  readonly rows: readonly GridRow[];
  readonly doubts: readonly Doubt[];
  /** What the format calls the list, if that is in none of its rows. */
  readonly title?: string;
  /** What the format says of the heading and the columns. */
  readonly known?: Known;
  /** Whether a row with one side is a card and its twin, and not a mistake. */
  readonly allowsTwins?: boolean;
}

export const isFilled = (cell: GridCell | undefined): cell is GridCell =>
  Boolean(cell && (cell.text || cell.image || cell.audio));

export const isAbsolute = (text: string): boolean => /^(https?:\/\/|data:\w+\/)/i.test(text);

export const describeCell = (cell: GridCell | undefined): string =>
  cell?.text || cell?.alt || cell?.file || '';

export const lineOf = (row: GridRow): string =>
  row.cells.map(describeCell).filter(Boolean).join(' | ');

/** Leaves out a picture or a sound that is only named, as a copy or an export doesn't bring the file. */
export function withMediaAtHand(cell: GridCell, index: number, doubts: Doubt[]): GridCell {
  const [image, audio] = [cell.image, cell.audio].map((file) => {
    if (!file || isAbsolute(file)) return file;
    doubts.push(doubt('missing-media', atRow(index, file)));
    return undefined;
  });
  return { ...cell, image, audio };
}

/** Roles that leave out these columns, which are counted from 0. */
export function ignoring(columns: Iterable<number>): Known['roles'] {
  const roles: 'ignored'[] = [];
  for (const column of columns) roles[column] = 'ignored';
  return roles;
}

function linkOf(text = ''): GridCell['link'] {
  if (IMAGE_FILE.test(text)) return 'Image';
  return AUDIO_FILE.test(text) ? 'Audio' : isAbsolute(text) ? 'unknown' : undefined;
}

export const toTableRow = ({ index, kind, cells }: GridRow): TableRow => ({
  index,
  kind,
  cells: cells
    .slice(0, cells.findLastIndex(isFilled) + 1)
    .map((cell) => (isFilled(cell) ? { ...cell, link: linkOf(cell.text) } : undefined)),
  isBold: () => cells.filter(isFilled).every(({ isBold }) => isBold),
});

/** Drops the space around a cell's words, and what editors leave in them unseen. */
export const tidy = (text: string): string =>
  text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\r\n?|[\v\u2028]/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .normalize();
