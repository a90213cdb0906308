import { meaningsOf, type Meaning } from './heading-words.js';
import { filledCells, isNumeric, rowWords, type DeckKind, type TableRow } from './rows.js';

/** How far down a heading is looked for, in rows that have something in them. */
const MAX_TITLE_ROWS = 5;
const CAPITALISED = /^\p{Lu}/u;
const IN_CAPITALS = /^\p{Lu}{2}\P{Ll}*$/u;

interface TopDoubt {
  /** A `title` or a `heading` is left out, and a `maybe-heading` is played. */
  readonly code: 'title' | 'heading' | 'maybe-heading';
  readonly row: TableRow;
}

/** What stands above a list. */
export interface Top {
  readonly titles: readonly TableRow[];
  readonly heading?: TableRow;
  readonly doubts: readonly TopDoubt[];
}

const doubt = (code: TopDoubt['code'], rows: readonly TableRow[]): TopDoubt[] =>
  rows.map((row) => ({ code, row }));
const isLone = (row: TableRow): boolean => filledCells(row).length === 1;
const knownIn = (row: TableRow | undefined): Meaning[] =>
  row ? meaningsOf(row).filter(({ topic }) => topic) : [];

/** Whether an empty row comes before this one, in a list that isn't double-spaced. */
function startsBlock(rows: readonly TableRow[], place: number): boolean {
  const [above, row, below] = [rows[place - 1], rows[place], rows[place + 1]];
  return Boolean(above && row && row.index > above.index + 1 && below?.index === row.index + 1);
}

/** Finds the titles and the heading among rows that each have something in them. */
export function findTop(
  rows: readonly TableRow[],
  known: Pick<Setting, 'kind' | 'isUnattended'>,
): Top {
  const isTable = 2 * rows.filter(isLone).length <= rows.length;
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const first = (isTable && top.find((row) => !isLone(row))) || rows[0];
  if (!first || first.kind === 'played') return { titles: [], doubts: [] };
  const start = rows.indexOf(first);
  const suspects = new Set<TableRow>();

  for (const [place, row] of top.entries()) {
    // Lower down, a marked row heads only a section.
    if (row !== first && row.kind === 'heading') break;
    const isFirst = row === first || startsBlock(rows, place);
    const verdict = place >= start && judge(rows, place, { ...known, start, isFirst, isTable });
    const isWellPlaced = (isFirst || (!isTable && place === 1)) && place < rows.length - 1;
    if (verdict === 'sure' || (verdict && isWellPlaced)) {
      const titles = rows.slice(0, place);
      const unsure = titles.filter((title) => !isTable || !isLone(title));
      const doubts = [
        ...doubt('title', unsure),
        ...doubt('heading', verdict === 'sure' ? [] : [row]),
      ];
      return { titles, heading: row, doubts };
    }
    if (verdict && isTable && place <= start + 1) suspects.add(row);
  }

  const end = isTable ? start : 1;
  const isSetApart = startsBlock(rows, end) || (isTable && rows[end - 1]?.isBold?.());
  const titles = isSetApart ? rows.slice(0, end) : [];
  const body = rows.slice(isTable ? start : titles.length);
  if (body[0] && (start > 0 || standsOut(body[0], body))) suspects.add(body[0]);
  return { titles, doubts: [...doubt('title', titles), ...doubt('maybe-heading', [...suspects])] };
}

interface Setting {
  /** The place of the first row that could be played. */
  readonly start: number;
  /** Whether the row is that one, or the first after an empty one. */
  readonly isFirst: boolean;
  readonly isTable: boolean;
  readonly kind?: DeckKind;
  readonly isUnattended?: boolean;
}

/** Whether a row is a heading for sure, or is likely one but could also be played. */
function judge(
  rows: readonly TableRow[],
  place: number,
  { start, isFirst, isTable, kind = 'pairs', isUnattended }: Setting,
): 'sure' | 'likely' | undefined {
  const [row, next] = [rows[place] as TableRow, rows[place + 1]];
  if (row.kind) return row.kind === 'heading' ? 'sure' : undefined;
  const isMarked = (isTable ? place === start : isFirst) && row.isBold?.() && !next?.isBold?.();
  if (!isMarked && (areInSeries(row, rows[place - 1]) || areInSeries(row, next))) return undefined;
  const known = knownIn(row);
  const namesList = known.some(({ topic = '' }) => /name|prize/.test(topic));

  if (!isTable && isLone(row)) {
    // "Coupon" may be a prize, and "English" the first of some languages.
    const isNamed = namesList || (known[0]?.topic === 'side' && knownIn(next).length === 0);
    if (isNamed) return isMarked ? 'sure' : 'likely';
    return isMarked && next?.index === row.index + 1 ? 'likely' : undefined;
  }
  // Two names of one language are a translation.
  const languages = new Set(known.map(({ lang }) => lang).filter(Boolean));
  const count = languages.size + known.filter(({ lang }) => !lang).length;
  const isVaried = count > 2 && new Set(known.map(({ topic }) => topic)).size > 1;
  const isOverNumbers = isFirst && isWordsOverNumbers(row, rows.slice(place + 1));
  if (isMarked || isVaried || (count > 0 && isOverNumbers)) return 'sure';
  // "Front" and "back" may be opposites, and "word" and "palavra" a translation.
  if (count > 1) return languages.size > 0 || kind !== 'pairs' ? 'sure' : 'likely';
  const isLikely = kind === 'pairs' ? isOverNumbers && !isUnattended : isOverNumbers || namesList;
  return isLikely ? 'likely' : undefined;
}

/** "Question 1" is no heading beside "Question 2". */
function areInSeries(row: TableRow, next: TableRow | undefined): boolean {
  const pattern = (each: TableRow): string => rowWords(each).replace(/\d+/g, '0');
  return next !== undefined && rowWords(row) !== rowWords(next) && pattern(row) === pattern(next);
}

const isWordsOverNumbers = (row: TableRow, below: readonly TableRow[]): boolean =>
  !row.cells.some(isNumeric) &&
  row.cells.some((cell, column) => {
    const under = below.flatMap(({ cells }) => cells[column] ?? []);
    return /\p{L}/u.test(cell?.text ?? '') && under.length > 1 && under.every(isNumeric);
  });

/** Signs of a heading in words that no list knows, which are too weak to leave a row out on. */
function standsOut(first: TableRow, rows: readonly TableRow[]): boolean {
  if (first.cells.some(isNumeric) || areInSeries(first, rows[1])) return false;
  const others = rows.slice(1).flatMap(filledCells);
  const isAloneIn = (letters: RegExp): boolean =>
    rows.length > 2 &&
    filledCells(first).every(({ text = '' }) => letters.test(text)) &&
    !others.some(({ text = '' }) => letters.test(text));
  return (
    knownIn(first).some(({ topic }) => topic !== 'spare') ||
    isAloneIn(CAPITALISED) ||
    isAloneIn(IN_CAPITALS) ||
    startsBlock(rows, 1)
  );
}
