// What the three formats of workbooks have in common.
import { ignoring, isFilled, lineOf, type Grid, type GridCell, type GridRow } from '../grid.js';
import { atMost, checkColumns, checkRows, MAX_ROWS } from '../limits.js';
import { atRow, DeckError, doubt, type Doubt } from '../problems.js';
import type { DeckFormat, ReadOptions } from '../types.js';
import { readLines } from './lines.js';

/** Gathers a sheet's rows, and refuses it as soon as it is too large. */
export class SheetContent {
  readonly doubts: Doubt[] = [];
  /** From 0. */
  readonly hiddenColumns = new Set<number>();
  readonly #rows: (GridRow | undefined)[] = [];

  /** @param written By column, with gaps for the empty ones. */
  add(index: number, written: readonly (GridCell | undefined)[], isHidden = false): void {
    const width = written.findLastIndex(isFilled) + 1;
    // Formatting alone may reach a sheet's millionth row.
    if (width === 0) return;
    if (!Number.isInteger(index) || index < 0) throw new DeckError('damaged', {});
    checkRows(index + 1);
    checkColumns(width);
    const row = { index, cells: Array.from(written.slice(0, width), (cell) => cell ?? {}) };
    if (isHidden) this.doubts.push(doubt('hidden-row', atRow(index, lineOf(row))));
    this.#rows[index] = isHidden ? { ...row, skip: 'faulty' } : row;
  }

  get rows(): GridRow[] {
    return Array.from(this.#rows, (row, index) => row ?? { index, cells: [] });
  }
}

/** Refuses a sheet's XML that has a value under the last row allowed, before the time is taken to parse it. */
export function checkLastRow(xml: string, rowEnd: RegExp, value: RegExp): void {
  const ends = xml.matchAll(rowEnd);
  atMost(MAX_ROWS - 1, ends);
  const last = ends.next().value;
  if (last && xml.slice(last.index).search(value) >= 0) checkRows(Infinity);
}

/** A sheet with fewer cells than this is a cover or a note, unless there is no other. */
export const LIST_SIZE = 4;

export interface Sheet {
  readonly name: string;
  readonly isHidden?: boolean;
  /** How many cells have something in them, counted up to `LIST_SIZE`. */
  readonly size: number;
  readInto(content: SheetContent): void;
}

/** Reads one sheet: the one that is asked for, or else the first that has a list. */
export async function readSheets(
  all: readonly Sheet[],
  format: DeckFormat,
  options: ReadOptions,
): Promise<Grid> {
  const { sheet: asked } = options;
  const shown = all.filter(({ isHidden }) => !isHidden);
  const sheets = shown.map(({ name }) => name);
  const filled = shown.filter(({ size }) => size > 0);
  const first = filled.find(({ size }) => size >= LIST_SIZE) ?? filled[0];
  const rest = filled.filter((sheet) => sheet !== first);
  const chosen = asked === undefined ? first : all.find(({ name }) => name === asked);
  if (!chosen) {
    throw asked === undefined
      ? new DeckError('empty', {})
      : new DeckError('no-such-sheet', { sheet: asked, sheets });
  }
  const content = new SheetContent();
  chosen.readInto(content);
  const { rows, hiddenColumns } = content;
  const others = asked === undefined ? rest.map(({ name }) => name) : [];
  const choice = others.length > 0 ? [doubt('sheet', { sheet: chosen.name, others })] : [];
  const doubts = [...choice, ...content.doubts];
  const source = { format, sheet: chosen.name, sheets };

  // A CSV file that was opened with the wrong separator has each line in one cell.
  const isOneColumn = rows.every(({ cells }) => cells.length < 2);
  if (isOneColumn && options.separator) {
    const lines = rows.map((row) => (row.skip ? '' : lineOf(row).replaceAll('\n', ' ')));
    const grid = await readLines(lines.join('\n'), options);
    return { ...grid, source: { ...grid.source, ...source }, doubts: [...doubts, ...grid.doubts] };
  }
  return {
    source: { ...source, ...(isOneColumn && { separator: '' }) },
    rows,
    doubts,
    known: { roles: ignoring(hiddenColumns) },
  };
}
