// The one interpreter of tables. A game's children and an author's files both come through it.
import { castColumns, guessKind, type Column, type ColumnDoubt } from './columns.js';
import { meaningsOf, type Meaning } from './heading-words.js';
import { findTop, type Top } from './heading.js';
import { filledCells, rowWords, type ColumnRole, type DeckKind, type TableRow } from './rows.js';

/** What is known of a table already. The rest is worked out. */
export interface Known {
  readonly kind?: DeckKind;
  /** From 1, or `null` if there is none. Rows above it are titles. */
  readonly headingRow?: number | null;
  /** With nobody to ask, words that no list knows are played, even over numbers. */
  readonly isUnattended?: boolean;
  /** By column. */
  readonly roles?: readonly (ColumnRole | undefined)[];
}

export interface Layout extends Omit<Top, 'doubts'> {
  /** The rows to play. */
  readonly body: readonly TableRow[];
  /** By column. One that has no role is ignored. */
  readonly roles: readonly (ColumnRole | undefined)[];
  readonly meanings: readonly Meaning[];
  readonly kind: DeckKind;
  readonly doubts: readonly (Top['doubts'][number] | ColumnDoubt)[];
}

/** Decides which rows are titles and headings, and what each column holds. */
export function findLayout(all: readonly TableRow[], known: Known): Layout {
  const filled = all.filter((row) => filledCells(row).length > 0);
  const rows = filled.filter(({ kind }) => kind !== 'title');
  const { headingRow } = known;
  const top = headingRow === undefined ? findTop(rows, known) : topAt(rows, headingRow);
  const { heading } = top;
  const headingWords = heading && rowWords(heading);
  const isHeading = (row: TableRow): boolean =>
    (row.kind === 'heading' && headingRow !== null) ||
    row === heading ||
    (!!headingWords && rowWords(row) === headingWords);
  const body = rows.slice(top.titles.length).filter((row) => !isHeading(row));

  const meanings = heading ? meaningsOf(heading) : [];
  const width = Math.max(0, ...body.map(({ cells }) => cells.length));
  const roles = [...(known.roles ?? [])];
  const columns = [...Array(width).keys()].flatMap((index): Column[] => {
    const firstRow = !roles[index] && body.find(({ cells }) => cells[index]);
    if (!firstRow) return [];
    const cells = body.flatMap((row) => row.cells[index] ?? []);
    const title = heading?.cells[index]?.text?.toLowerCase();
    return [{ ...meanings[index], index, title, cells, firstRow }];
  });
  const kind = known.kind ?? guessKind(columns);
  const doubts = [...top.doubts, ...castColumns(columns, kind, roles, meanings)];
  const titles = filled.filter((row) => row.kind === 'title').concat(top.titles);
  return { titles, heading, body, roles, meanings, kind: kindOf(roles, known.kind), doubts };
}

const topAt = (rows: readonly TableRow[], headingRow: number | null): Top => ({
  titles: rows.filter(({ index }) => index + 1 < Number(headingRow)),
  heading: rows.find(({ index }) => index + 1 === headingRow),
  doubts: [],
});

/** Pairs need two sides. With one, each face stands alone. */
function kindOf(roles: Layout['roles'], asked: DeckKind | undefined): DeckKind {
  const has = (names: RegExp): boolean => roles.some((role) => names.test(role ?? ''));
  if (asked && asked !== 'pairs') return asked;
  if (has(/^(back|key)/)) return 'pairs';
  return !asked && has(/weight|code|outcome|color/) ? 'prizes' : 'singles';
}
