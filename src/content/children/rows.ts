import { MAX_TEXT_LENGTH } from '../../engine/limits.js';
import { refuse } from '../../engine/options.js';
import { asHeading, isSpare } from './headings.js';
import { quote, type RawFace, type Reading } from './reading.js';

/** A row of a table, an item of a list or a line of text. */
export interface Row {
  /** Such as "row 3", counted as the author sees it. */
  readonly name: string;
  /** By column. An empty cell has no face. */
  readonly cells: readonly (RawFace | undefined)[];
  /** Whether the markup says that this row is a heading, or that it is to be played. */
  readonly kind?: 'heading' | 'played';
  /** Whether all its words are bold. It is asked of only a few rows. */
  isBold?(): boolean;
}

const facesOf = ({ cells }: Row): RawFace[] => cells.filter((cell) => cell !== undefined);
const wordsOf = (face: RawFace | undefined): string | undefined => face?.text || face?.alt;

const describeRow = (row: Row): string =>
  `${row.name} (${quote(facesOf(row).map(wordsOf).find(Boolean))})`;

/** Reads rows that are laid out in columns, with any title, heading and spare columns among them. */
export function readColumns(all: readonly Row[], reading: Reading): RawFace[] {
  const rows = withoutTitle(all).filter((row) => facesOf(row).length > 0);
  const heading = findHeading(rows, reading);
  const repeatsHeading = (row: Row): boolean =>
    row.cells.every((cell, column) => cell?.text === heading?.cells[column]?.text);
  const body = rows.filter((row) => row.kind !== 'heading' && !(heading && repeatsHeading(row)));
  const columns = playedColumns(body, heading);
  const played = body.map((row) => ({
    ...row,
    cells: columns.map((column) => {
      const [cell, top] = [row.cells[column], heading?.cells[column]];
      return cell && { ...cell, lang: cell.lang ?? top?.lang, dir: cell.dir ?? top?.dir };
    }),
  }));
  return pairUp(played, reading);
}

/** A title is a lone cell at the top, with an empty row or the heading under it. */
function withoutTitle(rows: readonly Row[]): readonly Row[] {
  const start = rows.findIndex((row) => facesOf(row).length > 1);
  if (start < 1 || rows.slice(0, start).filter((row) => facesOf(row).length).length > 2)
    return rows;
  const [above, first] = [rows[start - 1] as Row, rows[start] as Row];
  const isSetApart = facesOf(above).length === 0 || above.isBold?.() || first.kind === 'heading';
  return isSetApart || first.isBold?.() ? rows.slice(start) : rows;
}

/** The heading row, with the language of each column. */
function findHeading(rows: readonly Row[], reading: Reading): Row | undefined {
  const first = rows.find((row) => facesOf(row).length > 1) ?? rows[0];
  if (!first || first.kind === 'played') return undefined;
  const texts = Array.from(first.cells, (cell) => cell?.text ?? '');
  const worded = asHeading(texts, reading.host);
  const next = rows[rows.indexOf(first) + 1];
  const isMarked = first.kind === 'heading' || (first.isBold?.() && !next?.isBold?.());
  if (!isMarked && !worded) return undefined;
  if (!isMarked && worded?.isDoubtful) {
    reading.notices.push(
      `The words of ${describeRow(first)} were taken for a heading. Write it with <th> if so, or else move it down.`,
    );
  }
  const cells = first.cells.map(
    (cell, column) => cell && { ...cell, lang: cell.lang ?? worded?.languages[column] },
  );
  return { ...first, cells };
}

/** The columns that have something in them. Past two, numbering and notes are left out. */
function playedColumns(rows: readonly Row[], heading: Row | undefined): number[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const filled = [...Array(width).keys()].filter((column) =>
    rows.some(({ cells }) => cells[column]),
  );
  if (filled.length <= 2) return filled;
  const isNumbering = (column: number): boolean => {
    const numbers = rows.map(({ cells }) =>
      Number(/^(\d+)[.)]?$/.exec(cells[column]?.text ?? '')?.[1]),
    );
    return numbers.every((number, index) => number === (numbers[0] as number) + index);
  };
  return filled.filter(
    (column, place) =>
      !isSpare(heading?.cells[column]?.text) && !(place === 0 && isNumbering(column)),
  );
}

/** Makes a pair of each row, or a lone face if no row has two. Refuses any other shape. */
export function pairUp(rows: readonly Row[], reading: Reading): RawFace[] {
  const wanted = reading.pairs && rows.some((row) => facesOf(row).length > 1) ? 2 : 1;
  const crowded = rows.find((row) => facesOf(row).length > wanted);
  if (crowded) {
    refuse(
      `${describeRow(crowded)} has ${facesOf(crowded).length} entries: keep only ${wanted === 2 ? 'the two of the pair' : 'one'}`,
    );
  }
  return rows.flatMap((row) => {
    const faces = facesOf(row);
    if (faces.some(({ text = '' }) => text.length > MAX_TEXT_LENGTH)) {
      refuse(`${describeRow(row)} has over ${MAX_TEXT_LENGTH} characters`);
    }
    if (wanted === 1 || faces.length === 0) return faces;
    if (faces.length === 1)
      refuse(`${describeRow(row)} has nothing to pair with: fill it in or remove it`);
    const pair =
      faces.find((face) => face.pair)?.pair ??
      unusedName(faces.map(wordsOf).find(Boolean) ?? row.name, reading);
    const id = faces.find((face) => face.id)?.id;
    return faces.map((face) => ({ ...face, pair, id }));
  });
}

/** How often each pair's name has been used in a pass. */
const uses = new WeakMap<Reading, Map<string, number>>();

/** A pair is named after its first words, with a number if an earlier pair has the same. */
function unusedName(words: string, reading: Reading): string {
  const counts =
    uses.get(reading) ??
    new Map(
      [...reading.host.querySelectorAll('[data-pair]')].map((each) => [
        each.getAttribute('data-pair')?.trim() ?? '',
        1,
      ]),
    );
  uses.set(reading, counts);
  const count = (counts.get(words) ?? 0) + 1;
  counts.set(words, count);
  return count === 1 ? words : unusedName(`${words} (${count})`, reading);
}
