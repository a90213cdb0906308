import type { Face } from '../content/rules/faces.js';
import type { Item } from '../content/rules/items.js';
import type { ColumnRole, DeckKind } from './options.js';
import type { Doubt } from './problems.js';

export type * from './options.js';

/** Text as it was pasted, or a file as it was saved. */
export type DeckInput = string | ArrayBuffer | ArrayBufferView | Blob;

export type DeckFormat =
  'text' | 'anki' | 'html' | 'gift' | 'aiken' | 'xlsx' | 'xls' | 'ods' | 'docx' | 'odt' | 'h5p';

export type DeckFace = Partial<Face>;

export interface DeckColumn {
  readonly role: ColumnRole;
  /** Its cell in the heading row, or the empty text. */
  readonly heading: string;
  /** The language that its heading names. */
  readonly lang?: string;
}

/** A row with something in it that gave no face. */
export interface SkippedRow {
  /** From 1. */
  readonly row: number;
  /** A `setting` is a line such as `sep=;`. A `faulty` row has a doubt that says what is wrong. */
  readonly reason: 'setting' | 'title' | 'heading' | 'faulty';
}

export interface Deck {
  /** Ready for a game's `faces` property. A pair's two faces are adjacent, in column order. */
  readonly faces: DeckFace[];
  /** The same list for a game's `items` property, with any wrong options, alternatives and notes. */
  readonly items: Item[];
  /** What may have been misread or was left out. Show these to the author. */
  readonly doubts: readonly Doubt[];
  readonly kind: DeckKind;
  /** The words above the list, which name it. */
  readonly title?: string;
  readonly format: DeckFormat;
  /** Every row as it was read, empty ones too, all of one length. Row 1 is `rows[0]`. */
  readonly rows: readonly (readonly string[])[];
  readonly headingRow: number | null;
  readonly columns: readonly DeckColumn[];
  readonly skipped: readonly SkippedRow[];
  /** The sheet that was read, and the names of all that aren't hidden. A document's lists count as sheets. */
  readonly sheet?: string;
  readonly sheets?: readonly string[];
  /** In a text file. */
  readonly encoding?: string;
  /** In any text. */
  readonly separator?: string;
  readonly rowSeparator?: string;
}
