import type { Markup } from '../rules/markup.js';

/** What a column holds. Columns that share a side are joined, and a name or a prize has only a front. */
export type ColumnRole =
  | `${Side}${'' | Medium}`
  | 'accept'
  | 'wrong'
  | 'note'
  // In a quiz's sheet, the key says which of the choices is the answer.
  | 'choice'
  | 'key'
  | 'weight'
  | 'code'
  | 'outcome'
  | 'color'
  | 'ignored';
export type Side = 'front' | 'back';
export type Medium = 'Image' | 'Audio';

/** What a row is: two sides that match, one face such as a name, or a prize with its terms. */
export type DeckKind = 'pairs' | 'singles' | 'prizes';

export interface Cell {
  readonly text?: string;
  readonly markup?: Markup;
  readonly image?: string;
  readonly alt?: string;
  readonly audio?: string;
  readonly lang?: string;
  readonly dir?: string;
  /** Marks a text that is an address, by what it leads to if its ending shows that. */
  readonly link?: Medium | 'unknown';
}

/** A row of a table or a sheet, an item of a list or a line of text. */
export interface TableRow {
  /** Its place among all the rows, empty ones too, from 0. */
  readonly index: number;
  /** By column. An empty cell is `undefined`. */
  readonly cells: readonly (Cell | undefined)[];
  /** What the markup says that the row is, if it says. */
  readonly kind?: 'title' | 'heading' | 'played';
  /** Whether all its words are bold. It is asked of only a few rows. */
  isBold?(): boolean;
}

export const filledCells = ({ cells }: TableRow): Cell[] =>
  cells.filter((cell) => cell !== undefined);

export const wordsOf = (cell: Cell | undefined): string => cell?.text || cell?.alt || '';

export const rowWords = (row: TableRow): string =>
  row.cells.map(wordsOf).filter(Boolean).join(' | ');

export const isNumeric = (cell: Cell | undefined): boolean =>
  /^[+%]?[.,]?\d[\d\s.,'’]*%?$/.test(cell?.text ?? '');
