import type { Markup } from '../content/rules/markup.js';
import type { Doubt } from './problems.js';
import type { Deck, SkippedRow } from './types.js';

export interface Cell {
  readonly text: string;
  readonly markup?: Markup;
  readonly image?: string;
  readonly alt?: string;
  readonly audio?: string;
  /** The name that a packed picture had. */
  readonly file?: string;
  /** A spreadsheet's number, of which `text` is only the look. */
  readonly number?: number;
  readonly isBold?: boolean;
}

export interface Row {
  /** Its place in the file, from 0. */
  readonly index: number;
  readonly cells: readonly Cell[];
  /** Set where the format itself rules the row out. */
  readonly skip?: SkippedRow['reason'];
}

/** What every format is read into, before anything is known of what its cells mean. */
export interface Grid {
  readonly source: Pick<
    Deck,
    'format' | 'sheet' | 'sheets' | 'encoding' | 'separator' | 'rowSeparator'
  >;
  readonly rows: readonly Row[];
  readonly doubts: readonly Doubt[];
  /** Columns that the format says are no part of a card, from 0. */
  readonly spareColumns?: readonly number[];
}

export const EMPTY_CELL: Cell = { text: '' };

export const isFilled = (cell: Cell | undefined): cell is Cell =>
  Boolean(cell && (cell.text || cell.image || cell.audio));

export const filledCells = (row: Row): Cell[] => row.cells.filter(isFilled);

export const wordsOf = (cell: Cell | undefined): string =>
  cell?.text || cell?.alt || cell?.file || '';

export const rowWords = (row: Row): string => row.cells.map(wordsOf).filter(Boolean).join(' | ');

/** Drops the space around a cell's words, and what editors leave in them unseen. */
export const tidy = (text: string): string =>
  text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .normalize();
