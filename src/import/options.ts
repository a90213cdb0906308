import type { ColumnRole, DeckKind } from '../content/table/rows.js';

export type { ColumnRole, DeckKind };

/** Each option settles something that is otherwise worked out, and so ends the doubts about it. */
export interface ReadOptions {
  readonly kind?: DeckKind;
  /** The heading's row, from 1. Rows above it are left out. With `null`, every row is played. */
  readonly headingRow?: number | null;
  /** A role for each column, from the left. Those that share a side are joined. Further columns are ignored. */
  readonly columns?: readonly ColumnRole[];
  /** The name of a workbook's sheet, or of one of a document's lists. */
  readonly sheet?: string;
  /** A text file's encoding, by any name that `TextDecoder` knows. */
  readonly encoding?: string;
  /** What stands between cells. The empty text keeps each line whole. */
  readonly separator?: string;
  /** What stands between rows, if not a line break. */
  readonly rowSeparator?: string;
  /** Whether each line is paired with the next, in a list that has a word and then its match. */
  readonly pairLines?: boolean;
  /** Whether a line with no separator goes on with the cell above it. */
  readonly joinLines?: boolean;
  /** Whether a list's numbers and bullets, and Markdown's emphasis, stay in its words. With `false`, doubtful marks and rows after a `#` go too. */
  readonly keepMarks?: boolean;
  /** Whether only a row's first separator counts, as in Quizlet's exports. */
  readonly splitOnce?: boolean;
  /** Whether quotation marks wrap cells, as in CSV, or are part of their text. */
  readonly quotes?: boolean;
  /** Whether cells are written in HTML, as Anki's are. */
  readonly html?: boolean;
  /** The country's way to write a workbook's numbers and dates, such as `pt-BR`. */
  readonly locale?: string;
  /** The decimal mark of the weights. */
  readonly decimal?: '.' | ',';
}
