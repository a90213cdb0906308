import { MAX_TEXT_LENGTH } from '../../engine/limits.js';
import type { RefusalParams } from '../../engine/refusal-error.js';
import { refuseContent } from '../rules/refusal.js';
import { PRIZE_TERMS } from '../table/columns.js';
import { cellsOf, furtherOf, pairNamer, sidesOf } from '../table/faces.js';
import { findLayout, type Known, type Layout } from '../table/layout.js';
import { filledCells, wordsOf, type Cell, type TableRow } from '../table/rows.js';
import { quote, type RawFace, type Reading } from './reading.js';

const firstWords = (cells: readonly Cell[]): string => cells.map(wordsOf).find(Boolean) ?? '';

const atRow = (row: TableRow): RefusalParams => ({
  row: row.index + 1,
  name: firstWords(filledCells(row)).slice(0, 40),
});

/**
 * The faces of a table's rows, a list's items or some lines. A page has nobody to ask, so what a
 * file's reader would doubt is a notice if little can go wrong, and otherwise a refusal.
 */
export function readRows(
  written: readonly TableRow[],
  reading: Reading,
  known: Known = {},
): RawFace[] {
  const rows = known.roles?.some(Boolean) ? written : linedUp(written, reading);
  const layout = findLayout(rows, {
    ...known,
    isUnattended: true,
    kind: reading.pairs ? 'pairs' : 'prizes',
  });
  for (const doubt of layout.doubts) {
    const { code, row } = doubt;
    const cells = filledCells(row);
    if (code === 'unused-column' || (code === 'label-column' && !reading.pairs)) {
      const max = reading.pairs ? 2 : 1;
      const crowded = layout.body.find((each) => filledCells(each).length > max) ?? row;
      refuseContent('crowdedRow', { ...atRow(crowded), count: filledCells(crowded).length, max });
    } else if (code === 'label-column') {
      reading.notices.push(`The column with ${quote(doubt.column.cells[0]?.text)} is left out.`);
    } else if (code === 'heading' || (code === 'title' && cells.length >= sidesIn(layout))) {
      reading.notices.push(
        `The words of row ${row.index + 1} (${quote(firstWords(cells))}) were taken for a ${code}. Write it with <th> if so, or else move it down.`,
      );
    }
  }
  return layout.body.flatMap((row) => facesOf(row, layout, reading));
}

const sidesIn = ({ kind }: Layout): number => (kind === 'pairs' ? 2 : 1);

/** Merged cells and runs of tabs scatter the words of like rows over different columns. */
function linedUp(rows: readonly TableRow[], { pairs }: Reading): readonly TableRow[] {
  const counts = rows.map((row) => filledCells(row).length).filter((count) => count > 1);
  const areAlike = counts.every((count) => count === counts[0]) && (pairs || counts.length === 0);
  return areAlike ? rows.map((row) => ({ ...row, cells: filledCells(row) })) : rows;
}

function facesOf(row: TableRow, layout: Layout, reading: Reading): RawFace[] {
  const sides: RawFace[] = sidesOf(row, layout);
  const [front, back] = sides;
  if (sides.some(({ text = '' }) => text.length > MAX_TEXT_LENGTH)) {
    refuseContent('longText', { ...atRow(row), max: MAX_TEXT_LENGTH });
  }
  if (!front || sides.length < sidesIn(layout)) {
    refuseContent(reading.pairs ? 'noPartner' : 'needsName', atRow(row));
  }
  const further = furtherOf(row, layout);
  if (!back) {
    const terms = PRIZE_TERMS.flatMap((term) =>
      cellsOf(row, term, layout).map(({ text }) => [term, text]),
    );
    return [{ ...front, ...Object.fromEntries(terms), further }];
  }
  reading.namePair ??= pairNamer(
    [...reading.host.querySelectorAll('[data-pair]')].map(
      (each) => each.getAttribute('data-pair')?.trim() ?? '',
    ),
  );
  const pair =
    front.pair || back.pair || reading.namePair(firstWords(sides) || `row ${row.index + 1}`);
  const id = front.id || back.id;
  return [
    { ...front, pair, id, further },
    { ...back, pair, id },
  ];
}
